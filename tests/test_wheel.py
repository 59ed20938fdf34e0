"""The wheel, installed far from the checkout, is a whole program."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from PySide6.QtGui import QImage

CHECKOUT = Path(__file__).resolve().parents[1]


def output_of(*command, cwd):
    hidden = {"PYTHONPATH", "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder): path.read_bytes() for path in files if path.name != ".DS_Store"}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folders, by sysconfig's names, of a new environment that holds the wheel."""
    home = tmp_path_factory.mktemp("installed copy")
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": str(home), "platbase": str(home)})
    folders = {name: Path(path) for name, path in paths.items()}
    python = folders["scripts"] / ("python.exe" if os.name == "nt" else "python")

    wheels = tmp_path_factory.mktemp("wheels")
    output_of(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", wheels, cwd=CHECKOUT)
    [wheel] = wheels.iterdir()
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--python", python]
    output_of(*pip, "install", "--no-index", "--no-deps", wheel, cwd=wheels)

    # Borrow our libraries. Python skips the .pth files of a borrowed folder, so the checkout stays unseen.
    (folders["purelib"] / "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    return folders


def test_the_wheel_holds_every_resource(installed):
    resources = contents(CHECKOUT / "resources")
    assert resources
    assert contents(installed["purelib"] / "regviz" / "resources") == resources


def test_the_installed_copy_is_the_one_imported(installed, tmp_path):
    script = "import regviz; print(regviz.__file__)"
    imported = output_of(installed["scripts"] / "python", "-c", script, cwd=tmp_path)
    assert Path(imported).samefile(installed["purelib"] / "regviz" / "__init__.py")


def test_the_installed_command_draws_a_picture_with_no_screen(installed, tmp_path):
    output_of(installed["scripts"] / "regviz", "render", "-o", "out.png", cwd=tmp_path)

    picture = QImage(str(tmp_path / "out.png"))
    assert min(picture.width(), picture.height()) >= 300
    colours = {
        picture.pixel(x, y) for x in range(0, picture.width(), 7) for y in range(0, picture.height(), 7)
    }
    assert len(colours) > 50
