"""The build fails when it grows too large."""

import pytest

from tools.executable import __main__ as build


@pytest.mark.parametrize(("unpacked_mb", "packed_mb", "status"), [(1.1, 0.1, 0), (0.9, 0.1, 1), (1.1, 0, 1)])
def test_both_sizes_are_enforced(tmp_path, monkeypatch, unpacked_mb, packed_mb, status):
    folder = tmp_path / "regviz"

    def freeze():
        (folder / "inner").mkdir(parents=True)
        (folder / "inner" / "data").write_bytes(bytes(1_000_000))

    places = {"FOLDER": folder, "WORK": tmp_path / "work", "ARCHIVE": tmp_path / build.ARCHIVE.name}
    limits = {"MOST_UNPACKED_MB": unpacked_mb, "MOST_PACKED_MB": packed_mb}
    for name, value in {**places, **limits, "freeze": freeze}.items():
        monkeypatch.setattr(build, name, value)
    assert build.main() == status
