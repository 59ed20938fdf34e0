"""Usage: python3 tasks.py TASK [ARGUMENTS]

  run [ARGUMENTS]     start regviz
  test [ARGUMENTS]    run pytest, from the top of the checkout
  lint                check style, types and the imports between packages
  bench [ARGUMENTS]   time regviz beside its peers
  build               make the standalone executable in dist/
  lock [--upgrade]    rewrite the pins in requirements/ from pyproject.toml

Each task installs what it needs on first use, and then works offline; only lock always needs the network.
"""

import ctypes
import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

# An old Python must be able to parse the whole file to get here, so it uses no syntax newer than 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"regviz needs Python 3.11 or later, but {sys.executable} is {platform.python_version()}.")

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PINS = ROOT / "requirements"
# The newest Python for which every pin has a wheel. Check it after `lock --upgrade`.
NEWEST_PYTHON = (3, 14)

# The dependency groups of pyproject.toml, each with those that it builds on.
# requirements/GROUP.txt pins only what the group adds, so installing one never disturbs another.
GROUPS = {"run": [], "dev": ["run"], "bench": ["run", "dev"], "build": ["run"], "lock": []}

# What Qt's Gui, Widgets and Svg and its xcb and offscreen plugins link to, with Debian's packages.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libstdc++.so.6": "libstdc++6",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libz.so.1": "zlib1g",
    "libzstd.so.1": "libzstd1",
}
SCREEN_PROGRAMS = {"Xvfb": "xvfb", "xvfb-run": "xvfb", "xauth": "xauth"}
TEST_PROGRAMS = {
    **SCREEN_PROGRAMS,
    "xdotool": "xdotool",
    "rsvg-convert": "librsvg2-bin",
    "pdftoppm": "poppler-utils",
}
BUILD_PROGRAMS = dict.fromkeys(["as", "ld", "objdump", "strip"], "binutils")

Command = Sequence[str | Path]


def say(message: str) -> None:
    print(f"tasks.py: {message}", file=sys.stderr, flush=True)


def succeeds(command: Command) -> bool:
    """Run a step of the set-up. It prints to stderr, since a script may be reading the task's stdout."""
    return subprocess.call(command, stdout=sys.stderr) == 0


def hand_over(command: Command) -> int:
    """Become the command, so that signals reach it. Windows cannot, and waits for it instead."""
    if os.name == "posix":
        os.execvp(command[0], tuple(command))
    return subprocess.call(command)


# System packages


def can_load(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_from_system(programs: dict[str, str]) -> dict[str, str]:
    """The libraries and programs that this Linux lacks, each with Debian's package for it."""
    missing = {name: package for name, package in QT_LIBRARIES.items() if not can_load(name)}
    return missing | {name: package for name, package in programs.items() if not shutil.which(name)}


def is_debian() -> bool:
    """Whether this is Debian or one of its descendants, such as Ubuntu."""
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return False
    family = f"{release['ID']} {release.get('ID_LIKE', '')}".split()
    return "debian" in family or "ubuntu" in family


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def name_in_this_release(package: str) -> str:
    """Debian 13 and Ubuntu 24.04 renamed some libraries when time_t grew to 64 bits."""
    renamed = f"{package}t64"
    known = subprocess.run(["apt-cache", "pkgnames", renamed], capture_output=True, text=True).stdout
    return renamed if renamed in known.split() else package


def apt_install(packages: list[str]) -> bool:
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    if not is_root():
        # With no terminal, nobody could type a password.
        sudo = ["sudo"] if os.isatty(0) else ["sudo", "-n"]
        if not (shutil.which("sudo") and succeeds([*sudo, "true"])):
            return False
        apt = [*sudo, *apt]
    succeeds([*apt, "update"])  # One dead source fails this, though the others may have all we need.
    return succeeds([*apt, "install", "-y", "--no-install-recommends", *map(name_in_this_release, packages)])


def provide(missing: dict[str, str]) -> None:
    """Install system packages, or else name them and go on: much of regviz works without them."""
    if not missing:
        return
    if not is_debian():
        say(f"this system lacks {', '.join(missing)}. Install them with its package manager.")
        return
    packages = sorted(set(missing.values()))
    say(f"installing system packages{'' if is_root() else ' through sudo'}: {' '.join(packages)}")
    if not apt_install(packages):
        say(f"could not install them. As root, run: apt-get update && apt-get install {' '.join(packages)}")


# The virtual environment. Its receipts record what was installed, so a later task need not ask pip.


def venv_program(name: str) -> Path:
    return VENV / "Scripts" / f"{name}.exe" if os.name == "nt" else VENV / "bin" / name


def receipt(name: str) -> Path:
    return VENV / "receipts" / name


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def write(path: Path, text: str) -> None:
    """Write all of the text or none of it."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f"{path.name}.draft")
    draft.write_text(text, encoding="utf-8", newline="\n")
    draft.replace(path)


def installed_packages() -> set[str]:
    entries = VENV.glob("Lib/site-packages/*" if os.name == "nt" else "lib/*/site-packages/*")
    return {entry.name for entry in entries} - {"__pycache__"}


def venv_is_usable(groups: list[str]) -> bool:
    """Whether .venv was made in this place, still starts, and holds the groups intact or not yet."""
    if read(receipt("location")) != str(VENV):
        return False
    for group in groups:
        if read(receipt(f"{group}.begun")) not in ("", read(PINS / f"{group}.txt")):
            return False
        if not installed_packages().issuperset(read(receipt(f"{group}.done")).splitlines()):
            return False
    try:
        probe = subprocess.run([venv_program("python"), "-I", "-c", "import pip"], capture_output=True)
    except OSError:
        return False
    return probe.returncode == 0


def make_venv() -> None:
    if not importlib.util.find_spec("ensurepip"):
        provide({"ensurepip": f"python3.{sys.version_info.minor}-venv"})
    say(f"making {VENV}")
    receipt("location").unlink(missing_ok=True)
    if not succeeds([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit(f"tasks.py: could not make {VENV}; see the message above.")
    write(receipt("location"), str(VENV))


def pip_install(*arguments: str | Path) -> None:
    pip: Command = [venv_program("python"), "-I", "-m", "pip", "--disable-pip-version-check"]
    if not succeeds([*pip, "install", "--quiet", "--no-deps", *arguments]):
        sys.exit("tasks.py: pip failed; see the message above. The first use of a task needs the network.")


def install_group(group: str) -> None:
    if receipt(f"{group}.done").exists():
        return
    pins = PINS / f"{group}.txt"
    say(f"installing requirements/{pins.name}; this happens once and may take a few minutes")
    write(receipt(f"{group}.begun"), read(pins))
    before = installed_packages()
    # After an interruption, pip would take a half-written package for a whole one.
    pip_install("--ignore-installed", "--only-binary=:all:", "--requirement", pins)
    write(receipt(f"{group}.done"), "\n".join(sorted(installed_packages() - before)))


def install_checkout() -> None:
    project = read(ROOT / "pyproject.toml")
    if read(receipt("pyproject.toml")) != project or not venv_program("regviz").exists():
        pip_install("--no-index", "--no-build-isolation", "--editable", ROOT)
        write(receipt("pyproject.toml"), project)


def check_supported(groups: list[str]) -> None:
    """Exit with the reason if the groups' pins have no wheels for this Python or this system."""
    if sys.version_info[:2] > NEWEST_PYTHON:
        newest = ".".join(map(str, NEWEST_PYTHON))
        sys.exit(
            f"tasks.py: the pinned packages need Python 3.11 to {newest}, not {platform.python_version()}. "
            f"Start tasks.py with one of those, such as python{newest}."
        )
    if "dev" in groups and sys.platform == "darwin" and platform.machine() == "x86_64":
        sys.exit(
            "tasks.py: the solvers that the tests compare with have no packages for Intel Macs. "
            "The tasks run and build work there, but test, lint and bench do not."
        )


def set_up_venv(group: str) -> None:
    groups = [*GROUPS[group], group]
    check_supported(groups)
    if not venv_is_usable(groups):
        make_venv()
    for name in groups:
        install_group(name)
    if "run" in groups:
        install_checkout()


def set_up_system(programs: dict[str, str]) -> None:
    if sys.platform == "linux":
        provide(missing_from_system(programs))


# Tasks. Each takes the rest of the command line and returns an exit status.


def run(arguments: list[str]) -> int:
    set_up_system({})
    set_up_venv("run")
    return hand_over([venv_program("python"), ROOT / "main.py", *arguments])


def test(arguments: list[str]) -> int:
    set_up_system(TEST_PROGRAMS)
    set_up_venv("dev")
    os.chdir(ROOT)
    return hand_over([venv_program("python"), "-m", "pytest", *arguments])


def lint(arguments: list[str]) -> int:
    if arguments:
        sys.exit("tasks.py: lint takes no arguments.")
    set_up_venv("dev")
    failed = []
    for check in ("ruff check", "ruff format --check", "mypy", "lint-imports"):
        say(check)
        program, *options = check.split()
        if subprocess.call([venv_program(program), *options], cwd=ROOT) != 0:
            failed.append(check)
    if failed:
        say(f"failed: {', '.join(failed)}")
    return 1 if failed else 0


def bench(arguments: list[str]) -> int:
    set_up_system(SCREEN_PROGRAMS)
    set_up_venv("bench")
    os.chdir(ROOT)
    command: Command = [venv_program("python"), "-m", "benchmarks", *arguments]
    if sys.platform == "linux":
        if not shutil.which("xvfb-run"):
            sys.exit("tasks.py: the benchmark needs xvfb-run, so that every run paints to the same screen.")
        os.environ["QT_QPA_PLATFORM"] = "xcb"
        command = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x768x24", *command]
    return hand_over(command)


def build(arguments: list[str]) -> int:
    if arguments:
        sys.exit("tasks.py: build takes no arguments.")
    set_up_system(BUILD_PROGRAMS)
    # PyInstaller needs Python as a shared library, which Debian packs apart from its own Python.
    library = f"libpython3.{sys.version_info.minor}"
    if sys.base_prefix == "/usr" and is_debian() and not can_load(f"{library}.so.1.0"):
        provide({library: library})
    set_up_venv("build")
    os.chdir(ROOT)
    return hand_over([venv_program("python"), "-m", "tools.executable"])


def resolve(groups: list[str], output: Path, options: Command) -> list[str]:
    """The pins of the groups for every system and Python. Versions already in `output` are kept."""
    command: Command = [
        *(venv_program("uv"), "pip", "compile", "--quiet", "--no-header", "--no-annotate"),
        *("--universal", "--python-version=3.11", "--fork-strategy=fewest", "--only-binary=:all:"),
        *(f"--group={group}" for group in groups),
        *(["pyproject.toml"] if "run" in groups else []),
        *("--output-file", output, *options),
    ]
    if not succeeds(command):
        sys.exit("tasks.py: uv failed; see the message above. The pins are unchanged.")
    return read(output).splitlines()


def lock(arguments: list[str]) -> int:
    set_up_venv("lock")
    os.chdir(ROOT)
    with tempfile.TemporaryDirectory() as folder:
        # The groups share one .venv, so they are resolved together before they are split.
        everything = Path(folder, "everything.txt")
        write(everything, "".join(read(PINS / f"{group}.txt") for group in GROUPS))
        resolve(list(GROUPS), everything, arguments)
        pins = {
            group: resolve([*bases, group], Path(folder, group), ["--constraints", everything.as_uri()])
            for group, bases in GROUPS.items()
        }
    for group, bases in GROUPS.items():
        added = [pin for pin in pins[group] if not any(pin in pins[base] for base in bases)]
        on_top = f" Installed on top of {' and '.join(f'{base}.txt' for base in bases)}." if bases else ""
        header = f"# Written by `python3 tasks.py lock`.{on_top}"
        write(PINS / f"{group}.txt", "\n".join([header, *added, ""]))
    return 0


TASKS: dict[str, Callable[[list[str]], int]] = {
    task.__name__: task for task in (run, test, lint, bench, build, lock)
}


def main(arguments: list[str]) -> int:
    if arguments in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if not arguments or arguments[0] not in TASKS:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        return TASKS[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        say(str(error))
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
