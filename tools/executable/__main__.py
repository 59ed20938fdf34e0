"""`python3 tasks.py build`: make dist/regviz/ and its archive, and hold them to their sizes."""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.executable.archive import pack
from tools.executable.glibc import use_older_hypot
from tools.executable.places import ARCHIVE, FOLDER, ICON, PACKAGING, ROOT, WORK
from tools.executable.slimming import slim

MOST_UNPACKED_MB, MOST_PACKED_MB = 260, 85


def files_in(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]


def is_within(path: Path, most_mb: float) -> bool:
    size = sum(file.stat().st_size for file in (files_in(path) if path.is_dir() else [path])) / 1e6
    print(f"{path}: {size:.1f} MB, {'within' if size <= most_mb else 'over'} the limit of {most_mb}")
    return size <= most_mb


def freeze() -> None:
    options = ["--noconfirm", "--log-level=WARN", f"--distpath={FOLDER.parent}", f"--workpath={WORK}"]
    command = [sys.executable, "-m", "PyInstaller", *options, str(PACKAGING / "regviz.spec")]
    if subprocess.call(command, cwd=ROOT) != 0:
        sys.exit("PyInstaller failed; see the message above.")


def main() -> int:
    print("Building the executable; this takes a minute or two.", file=sys.stderr, flush=True)
    # PyInstaller's record of the last build does not notice a change in tools/.
    for old in filter(Path.exists, (WORK / "regviz", FOLDER)):
        shutil.rmtree(old)
    ARCHIVE.unlink(missing_ok=True)
    freeze()
    if sys.platform == "linux":
        slim(files_in(FOLDER))
        for library in files_in(FOLDER):
            if ".so" in library.suffixes:
                use_older_hypot(library)
        # A Linux program holds no icon, so a launcher needs the file.
        shutil.copy(ICON, FOLDER)
    pack(FOLDER, ARCHIVE)
    verdicts = [is_within(FOLDER, MOST_UNPACKED_MB), is_within(ARCHIVE, MOST_PACKED_MB)]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
