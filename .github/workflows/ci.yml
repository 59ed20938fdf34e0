name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a C library at least as new as the one that it was made with.
          - { os: ubuntu-22.04, python: "3.11" }
          - { os: windows-latest, python: "3.13" }
          - { os: macos-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: requirements/*.txt
      - run: python tasks.py lint
        if: runner.os == 'Linux'
      - run: python tasks.py test
      - run: python tasks.py build
      - run: python tasks.py test tests/executable
      - uses: actions/upload-artifact@v5
        with:
          name: regviz-${{ runner.os }}
          path: dist/regviz-*
          if-no-files-found: error
          compression-level: 0
