"""PyInstaller's recipe. `python3 tasks.py build` runs it; tools/executable/ decides what goes in."""

import plistlib
import shutil
import sys

from PyInstaller.depend.bindepend import resolve_library_path
from PyInstaller.utils.hooks import collect_data_files

from regviz import __version__
from tools.executable import contents, licenses
from tools.executable.places import FOLDER, ICON, PACKAGING, ROOT


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as win

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    texts = dict.fromkeys(["ProductName", "FileDescription"], "regviz")
    texts |= dict.fromkeys(["ProductVersion", "FileVersion"], __version__)
    table = win.StringTable("040904B0", [win.StringStruct(*each) for each in texts.items()])
    english_unicode = win.VarFileInfo([win.VarStruct("Translation", [0x0409, 0x04B0])])
    return win.VSVersionInfo(
        win.FixedFileInfo(numbers, numbers), [win.StringFileInfo([table]), english_unicode]
    )


def program(name, **options):
    return EXE(modules, analysis.scripts, name=name, exclude_binaries=True, upx=False, **options)


analysis = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.own_modules(),
    excludes=contents.unwanted_modules(),
    binaries=[
        (resolve_library_path(name), ".") for name in contents.DESKTOP_LIBRARIES if sys.platform == "linux"
    ],
    datas=contents.own_resources()
    + [
        file
        for package in contents.packages_with_data()
        for file in collect_data_files(package, excludes=contents.DEVELOPMENT_FILES)
    ],
    # On Windows each of the two programs would hold its own copy of SciPy's Python code.
    module_collection_mode={"scipy": "pyc"} if sys.platform == "win32" else {},
    hookspath=[str(PACKAGING / "hooks")],
)
modules = PYZ(analysis.pure)
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_wanted(entry[0])]

if sys.platform == "win32":
    # A windowed program has no stdout there, and a console program opens a console.
    looks = {"icon": str(ICON), "version": windows_version()}
    programs = [program("regviz", **looks), program("regviz-gui", console=False, **looks)]
else:
    # On macOS, an application made from a console program stays out of the Dock.
    programs = [program("regviz", console=sys.platform != "darwin")]

folder = COLLECT(*programs, files, name="loose" if sys.platform == "darwin" else FOLDER.name, upx=False)

if sys.platform == "darwin":
    properties = plistlib.loads((PACKAGING / "Info.plist").read_bytes())
    application = BUNDLE(folder, name="regviz.app", icon=str(ICON), version=__version__, info_plist=properties)
    shutil.rmtree(folder.name)
    FOLDER.mkdir()
    shutil.move(application.name, FOLDER / "regviz.app")
    (FOLDER / "regviz").symlink_to("regviz.app/Contents/MacOS/regviz")

licenses.write(
    FOLDER / "licenses", [source for _, source, kind in files + analysis.pure if kind != "SYMLINK"]
)
