"""Where the build reads and writes."""

import platform
import sys
from pathlib import Path

from regviz import __version__

ROOT = Path(__file__).resolve().parents[2]
RESOURCES = ROOT / "resources"
PACKAGING = RESOURCES / "packaging"
ICON = RESOURCES / "icons" / "regviz.png"

WORK = ROOT / "build"
FOLDER = ROOT / "dist" / "regviz"
PROGRAM = FOLDER / ("regviz.exe" if sys.platform == "win32" else "regviz")

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
# Each system unpacks its format with a double click. Only tar keeps links and the right to execute.
_FORMAT = "zip" if sys.platform == "win32" else "tar.xz"
ARCHIVE = FOLDER.with_name(f"regviz-{__version__}-{_SYSTEM}-{platform.machine().lower()}.{_FORMAT}")
