"""Making the libraries of a Linux build smaller."""

import filecmp
import mmap
import os
import subprocess
from itertools import combinations
from pathlib import Path

from tools.executable import icu


def slim(files: list[Path]) -> None:
    """Strip the libraries among these files, shrink ICU's data, and replace duplicates by links."""
    libraries = sorted(path for path in files if ".so" in path.suffixes)
    for library in libraries:
        draft = library.with_name(f"{library.name}.draft")
        if library.name.startswith("libicudata."):
            icu.shrink(library, draft)
            draft.replace(library)
        else:
            subprocess.run(["strip", "--strip-unneeded", "-o", draft, library], capture_output=True)
            # Strip can misplace the segments of a library that was patched to go into a wheel.
            if draft.exists() and _is_aligned(draft):
                draft.replace(library)
            draft.unlink(missing_ok=True)
    # NumPy and SciPy each bring the same Fortran libraries.
    for first, second in combinations(libraries, 2):
        if first.name == second.name and filecmp.cmp(first, second, shallow=False):
            second.unlink()
            second.symlink_to(os.path.relpath(first, second.parent))


def _is_aligned(library: Path) -> bool:
    """Return whether each segment has the same offset within a page in the file as in memory."""
    headers = subprocess.check_output(["objdump", "--private-headers", library], text=True)
    segments = [line.split() for line in headers.splitlines() if line.split()[:2] == ["LOAD", "off"]]
    return bool(segments) and all(
        (int(words[4], 16) - int(words[2], 16)) % mmap.PAGESIZE == 0 for words in segments
    )
