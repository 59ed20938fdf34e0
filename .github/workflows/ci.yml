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
          # The build copies system libraries. Those of Debian 12 also run on older systems, unlike the runner's.
          - { os: ubuntu-24.04, container: "python:3.11-bookworm" }
          - { os: windows-latest, python: "3.13" }
          - { os: macos-latest, python: "3.13" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: matrix.python
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: requirements/*.txt
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        shell: bash
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" regviz/__init__.py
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

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: regviz-*
          merge-multiple: true
      - run: sha256sum regviz-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" regviz-* SHA256SUMS --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
