"""Cutting down the 32 MB of locale data that Qt brings on Linux.

Qt has its own number and date formats. From ICU it takes the order of file names in a dialog, which is
kept, and old encodings and the names of time zones, which regviz never asks it for.
"""

import ctypes
import re
import struct
import subprocess
import tempfile
from itertools import pairwise
from pathlib import Path

# A language whose order is not here falls back on Unicode's, in root.
_KEPT = re.compile(rb"[^/]+/(\w+\.(icu|nrm)|coll/\w+\.icu|(coll/)?(root|pool|res_index|en|zh(_\w+)?)\.res)")
_ALIGNMENT = 16
_SOURCE = """
    .section .note.GNU-stack, "", %progbits
    .section .rodata
    .balign 16
    .globl {symbol}
    .type {symbol}, %object
{symbol}:
    .incbin "data"
    .size {symbol}, . - {symbol}
"""


def shrink(library: Path, output: Path) -> None:
    """Copy a libicudata.so.N with only the items that are needed."""
    symbol = f"icudt{library.suffix[1:]}_dat"
    header, items = _read(ctypes.addressof(ctypes.c_char.in_dll(ctypes.CDLL(str(library)), symbol)))
    data = header + _packed({name: item for name, item in items.items() if _KEPT.fullmatch(name)})
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "data").write_bytes(data)
        subprocess.run(
            ["as", "-o", "data.o"], input=_SOURCE.format(symbol=symbol), text=True, cwd=folder, check=True
        )
        subprocess.run(
            ["ld", "-shared", "-soname", library.name, "-o", output, "data.o"], cwd=folder, check=True
        )


def _read(address: int) -> tuple[bytes, dict[bytes, bytes]]:
    """Return the header of the ICU data at this address, and its items by name.

    After the header come a count, then each item's offsets of name and data, measured from the count.
    """
    header_size = ctypes.c_uint16.from_address(address).value
    base = address + header_size
    count = ctypes.c_uint32.from_address(base).value
    offsets = struct.iter_unpack("=II", ctypes.string_at(base + 4, 8 * count))
    # The last item, Zulu, has no known end.
    return ctypes.string_at(address, header_size), {
        ctypes.string_at(base + name): ctypes.string_at(base + start, end - start)
        for (name, start), (_, end) in pairwise(offsets)
    }


def _packed(items: dict[bytes, bytes]) -> bytes:
    """Return the ICU data for these items. They stay in order, since ICU finds them by bisection."""
    name_at = 4 + 8 * len(items)
    names = b"".join(name + b"\0" for name in items)
    names += bytes(-(name_at + len(names)) % _ALIGNMENT)
    item_at = name_at + len(names)
    table = struct.pack("=I", len(items))
    for name, item in items.items():
        table += struct.pack("=II", name_at, item_at)
        name_at, item_at = name_at + len(name) + 1, item_at + len(item)
    return table + names + b"".join(items.values())
