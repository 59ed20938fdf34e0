"""Packing a folder into one file."""

import io
import lzma
import shutil
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

_PIECE = 32 << 20
# The default of 6 takes several times as long.
_EFFORT = 2


def pack(folder: Path, archive: Path) -> None:
    """Write the folder to a .zip or a .tar.xz archive."""
    if archive.suffix == ".zip":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
        return
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w") as tar:
        tar.add(folder, folder.name, filter=_without_owner)
    data = plain.getbuffer()
    # An .xz file may hold several streams in a row, so every core can take a piece.
    pieces = (data[start : start + _PIECE] for start in range(0, len(data), _PIECE))
    with ThreadPoolExecutor() as threads:
        archive.write_bytes(b"".join(threads.map(lambda piece: lzma.compress(piece, preset=_EFFORT), pieces)))


def _without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
