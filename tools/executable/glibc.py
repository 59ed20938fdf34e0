"""Keeps a Linux build from needing a newer C library than Qt does.

Each library lists the versions of glibc's symbols that it needs, and the loader refuses it on a system that
lacks one. Libraries that are copied from the build machine can need versions as new as that machine's.
"""

import re
import struct
import subprocess
from pathlib import Path

OLDEST_GLIBC = (2, 34)
# Debian 12's copies of these need a newer glibc, and every Linux desktop has its own.
LEFT_TO_THE_SYSTEM = {"libexpat.so.1", "libgcc_s.so.1", "libstdc++.so.6"}

# An entry in ELF's table of needed versions: a hash of the name, flags, an index and the name's offset.
_NEEDED_VERSION = struct.Struct("=IHHI")


def needed_versions(program: Path, family: str = "GLIBC") -> set[tuple[int, ...]]:
    """Return the symbol versions of this family that a program or library needs, such as (2, 34)."""
    references = _objdump("--private-headers", program).partition("Version References:")[2]
    return {tuple(map(int, number.split("."))) for number in re.findall(rf" {family}_([\d.]+)", references)}


def use_older_hypot(library: Path) -> None:
    """Make a library ask for the first version of `hypot`, if that function is all it needs of glibc 2.35.

    A Python that was compiled with glibc 2.35 or later asks for the newer version. The two compute the same
    values, and glibc keeps both.
    """
    symbols = re.findall(r"\bGLIBC_2\.35\)?\s+(\w+)", _objdump("--dynamic-syms", library))
    if set(symbols) != {"hypot"}:
        return
    from_libm = _objdump("--private-headers", library).partition("required from libm.so.6:")[2]
    entries = re.findall(r"0x(\w+) 0x(\w+) (\d+) GLIBC_([\d.]+)", from_libm.partition("required from")[0])
    data = bytearray(library.read_bytes())
    offsets = {
        tuple(map(int, number.split("."))): data.index(
            struct.pack("=IHH", int(name_hash, 16), int(flags, 16), int(index))
        )
        for name_hash, flags, index, number in entries
    }
    old_hash, _, _, old_name = _NEEDED_VERSION.unpack_from(data, offsets[min(offsets)])
    _, flags, index, _ = _NEEDED_VERSION.unpack_from(data, offsets[2, 35])
    _NEEDED_VERSION.pack_into(data, offsets[2, 35], old_hash, flags, index, old_name)
    library.write_bytes(data)


def _objdump(option: str, program: Path) -> str:
    return subprocess.check_output(["objdump", option, program], text=True)
