"""What goes into the executable, besides what PyInstaller finds by following imports, and what stays out."""

import sysconfig
from functools import cache
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.executable.glibc import LEFT_TO_THE_SYSTEM
from tools.executable.places import PACKAGING, RESOURCES, ROOT

# The libraries import these somewhere, but only in functions that regviz never calls. To use one of these
# parts of SciPy, take it off the list. A test fails until then.
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "curses", "readline", "sqlite3", "tkinter", "pydoc_data"),
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools"),
    *("scipy.cluster", "scipy.datasets", "scipy.differentiate", "scipy.fftpack", "scipy.integrate"),
    *("scipy.interpolate", "scipy.odr", "scipy.signal", "scipy.stats"),
    # Pillow only joins PNG frames into a GIF. These parts would bring large libraries of their own.
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingcms", "PIL._imagingtk", "PIL.ImageTk"),
]

# By folder, or by folder and name. Qt reads and writes PNG with no plugin.
QT_PLUGINS = {
    *("platforms/qxcb", "platforms/qwayland", "platforms/qwindows", "platforms/qcocoa"),
    *("platforms/qoffscreen", "platformthemes/qxdgdesktopportal", "iconengines", "imageformats/qsvg"),
    "platforminputcontexts/composeplatforminputcontextplugin",
    "platforminputcontexts/ibusplatforminputcontextplugin",
    *("wayland-decoration-client", "wayland-shell-integration/xdg-shell"),
}
QT_TRANSLATIONS = {"qtbase_zh_CN.qm"}

# On Linux PyInstaller leaves these to the system, for the sake of its OpenGL driver. regviz draws without
# OpenGL, but Qt links to them, and a server that only renders figures lacks them.
DESKTOP_LIBRARIES = ["libEGL.so.1", "libGL.so.1", "libGLX.so.0", "libGLdispatch.so.0", "libxcb.so.1"]

DEVELOPMENT_FILES = ["**/*.pyi", "**/py.typed", "**/*.h"]
# Hooks pick the data files of these.
_HOOKED = {"numpy", "scipy", "PySide6", "shiboken6", "pyqtgraph", "PIL"}


def own_modules() -> list[str]:
    """Return every module of regviz. PyInstaller would miss those that are imported by name or unpickled."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "regviz").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def own_resources() -> list[tuple[str, str]]:
    """Return each resource file with its folder in the executable, which is the same as in the wheel."""
    files = (path for path in RESOURCES.rglob("*") if path.is_file() and PACKAGING not in path.parents)
    return sorted((str(path), str("regviz" / path.parent.relative_to(ROOT))) for path in files)


def _with_dependencies(name: str) -> set[str]:
    needs = map(Requirement, metadata.requires(name) or [])
    names = [need.name for need in needs if need.marker is None or need.marker.evaluate({"extra": ""})]
    return {str(canonicalize_name(name))}.union(*map(_with_dependencies, names))


@cache
def _installed_packages() -> dict[str, bool]:
    """Return, for each importable package, whether it is one of regviz's dependencies."""
    needed = _with_dependencies("regviz")
    return {
        package: any(canonicalize_name(owner) in needed for owner in owners)
        for package, owners in metadata.packages_distributions().items()
        if package.isidentifier() and package not in ("regviz", "__pycache__")
    }


def unwanted_modules() -> list[str]:
    """Return the modules to leave out, among them every installed package that is not a dependency.

    The test tools share .venv, and libraries import matplotlib, pandas or numba if they find them.
    """
    return UNUSED_MODULES + [package for package, needed in _installed_packages().items() if not needed]


def packages_with_data() -> list[str]:
    """Return the dependencies whose data files must be collected, since no hook does it."""
    site = Path(sysconfig.get_path("purelib"))
    needed = {package for package, needed in _installed_packages().items() if needed}
    return sorted(package for package in needed - _HOOKED if (site / package / "__init__.py").is_file())


def is_wanted_plugin(source: str) -> bool:
    """Return whether the Qt plugin at this path is listed in `QT_PLUGINS`."""
    path = Path(source)
    return bool(QT_PLUGINS & {path.parent.name, f"{path.parent.name}/{path.stem.removeprefix('lib')}"})


def is_wanted(destination: str) -> bool:
    """Return whether to keep the file that PyInstaller would put at this path in the executable."""
    path = Path(destination)
    if path.parts[0] == "PySide6" and path.parent.name == "translations":
        return path.name in QT_TRANSLATIONS
    if path.name in LEFT_TO_THE_SYSTEM:
        return False
    # The software OpenGL driver of Windows takes 20 MB.
    return path.name != "opengl32sw.dll"
