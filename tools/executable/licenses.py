"""The licence texts of everything in the executable, found from where each bundled file came from."""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from tools.executable.places import PACKAGING, RESOURCES, ROOT

# Texts that the packages themselves lack.
KEPT = PACKAGING / "licenses"
_KEPT_FOR = {"pyside6_essentials": "Qt", "shiboken6": "Qt"}
_LICENSE_NAME = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)


@dataclass(frozen=True)
class Component:
    """One bundled package or library. `texts` maps the file names in its folder to their contents."""

    title: str
    folder: str
    texts: dict[str, bytes]


def write(folder: Path, sources: list[str]) -> None:
    """Make the folder. `sources` are the paths of the files that were bundled."""
    bundled = {Path(source).resolve() for source in sources if Path(source).is_absolute()}
    fonts = {path.name: path.read_bytes() for path in RESOURCES.glob("fonts/*.txt")}
    components = [_python(), *_packages(bundled), Component("Fonts", "Fonts", fonts)]
    if sys.platform == "linux":
        components += _system_libraries(bundled)
    shutil.copytree(KEPT, folder)
    for component in components:
        for name, text in component.texts.items():
            path = folder / component.folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)
        if not (folder / component.folder).is_dir():
            sys.exit(f"{component.title} has no licence text. Put it in {KEPT / component.folder}.")
    lines = [f"{component.title:<60} {component.folder}/" for component in components]
    heading = "regviz comes with the following. Each one's licence is in the folder named beside it.\n"
    (folder / "README.txt").write_text("\n".join([heading, *lines, ""]), encoding="utf-8")


def _python() -> Component:
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    texts = {path.name: path.read_bytes() for path in places if path.is_file()}
    if not texts:
        sys.exit(f"This Python has no licence text at {' or '.join(map(str, places))}.")
    return Component(f"Python {platform.python_version()}", "Python", texts)


def _packages(bundled: set[Path]) -> Iterator[Component]:
    site = Path(sysconfig.get_path("purelib")).resolve()
    for package in sorted(metadata.distributions(path=[str(site)]), key=lambda each: each.name.lower()):
        files = package.files or []
        if package.name == "regviz" or bundled.isdisjoint(site / file for file in files):
            continue
        texts = {}
        for file in files:
            place = "/".join(file.parts[1:])
            if file.parts[0].endswith(".dist-info") and _LICENSE_NAME.search(place):
                texts[place.removeprefix("licenses/")] = file.read_binary()
            elif place.startswith("sboms/") and place.endswith(".cyclonedx.json"):
                texts["crates.txt"] = _crates(file.read_binary())
        folder = _KEPT_FOR.get(package.name.lower(), package.name)
        yield Component(f"{package.name} {package.version}", folder, texts or _from_metadata(package))


def _from_metadata(package: metadata.Distribution) -> dict[str, bytes]:
    """Return the text of the licence that the package's metadata names, if that is a common one."""
    fields = package.metadata
    terms = (fields.get_all("License-Expression") or fields.get_all("License") or [""])[0]
    authors = ", ".join(fields.get_all("Author") or fields.get_all("Author-email") or ["its authors"])
    notice = f"{package.name} is by {authors}, under this licence:\n\n".encode()
    return {path.name: notice + path.read_bytes() for path in KEPT.glob("common/*") if path.stem == terms}


def _crates(bill_of_materials: bytes) -> bytes:
    lines = ["The Rust crates that it is built from. The licence texts are in ../common/.\n"]
    for crate in json.loads(bill_of_materials)["components"]:
        terms = ", ".join(each.get("expression", "") for each in crate.get("licenses", []))
        authors = f", by {crate['author']}" if "author" in crate else ""
        lines.append(f"{crate['name']} {crate['version']} ({terms}){authors}")
    return "\n".join([*lines, ""]).encode()


def _system_libraries(bundled: set[Path]) -> Iterator[Component]:
    homes = [ROOT, Path(sys.prefix).resolve(), Path(sysconfig.get_path("stdlib")).resolve()]
    libraries = sorted(
        path
        for path in bundled
        if ".so" in path.suffixes
        and not path.name.startswith("libpython")
        and not any(map(path.is_relative_to, homes))
    )
    owners = _debian_owners(libraries) if shutil.which("dpkg-query") else {}
    for package in sorted(set(owners.values())):
        notice = Path("/usr/share/doc", package, "copyright").read_bytes()
        # Debian's notices only point to the long texts.
        cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.decode(errors="replace"))
        texts = {path.name: path.read_bytes() for path in map(Path, cited) if path.is_file()}
        version = _output_of("dpkg-query", "--show", "--showformat=${Version}\n", package).split()[0]
        yield Component(f"{package} {version}", f"system/{package}", {"copyright": notice, **texts})
    if unknown := [path.name for path in libraries if path.name not in owners]:
        print(f"Before you pass this build on, add the licences of: {', '.join(unknown)}", file=sys.stderr)


def _debian_owners(libraries: list[Path]) -> dict[str, str]:
    """Return each library's package. The search is by name, since dpkg may know /usr/lib as /lib."""
    found = _output_of("dpkg-query", "--search", *(f"*/{path.name}" for path in libraries))
    pairs = re.findall(r"^([^\s:,]+)\S*: (/.*)$", found, re.MULTILINE)
    return {Path(path).name: package for package, path in pairs if Path(path).resolve() in libraries}


def _output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout
