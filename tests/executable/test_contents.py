"""What the executable holds, and what it does not."""

import ast
import pickle
import plistlib
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from regviz.files import scenes
from regviz.lessons import reading
from regviz.model.jobs.messages import HEADER, MessageCodec
from tools.executable.contents import own_modules, own_resources
from tools.executable.glibc import OLDEST_GLIBC, needed_versions
from tools.executable.places import PACKAGING, ROOT


@pytest.fixture
def run_inside(classroom):
    """Run statements in the executable's worker process. Returns the traceback, if there is one."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with classroom.start("--worker", **pipes) as worker:

        def run_inside(statements):
            worker.stdin.write(MessageCodec().encode_call(partial(exec, statements, {})))
            worker.stdin.flush()
            return pickle.loads(worker.stdout.read(*HEADER.unpack(worker.stdout.read(HEADER.size)))).trace

        yield run_inside


def test_every_module_loads_and_so_does_all_that_it_imports_late(run_inside):
    trees = [ast.parse(path.read_bytes()) for path in (ROOT / "regviz").rglob("*.py")]
    functions = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    late = [
        node for each in functions for node in ast.walk(each) if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    statements = sorted({*map(ast.unparse, late), *(f"import {name}" for name in own_modules())})
    assert "import regviz.ui.shell.window" in statements
    assert [trace for trace in map(run_inside, statements) if trace] == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux brings ICU")
def test_file_names_still_sort_with_the_smaller_locale_data(run_inside):
    statements = """
from PySide6.QtCore import QCollator, QLocale
for language, first, second in ("en_US", "a9", "B1"), ("de_DE", "ä9", "ä10"), ("zh_CN", "啊", "一"):
    order = QCollator(QLocale(language))
    order.setNumericMode(True)
    assert order.compare(first, second) < 0, language
"""
    assert run_inside(statements) is None


def test_pillow_makes_a_gif_without_its_other_decoders(run_inside):
    statements = """
import io, threading
from PIL import Image
from regviz.ui.shell.export.gif import encode_gif
frames = [io.BytesIO(), io.BytesIO()]
for frame, colour in zip(frames, ("red", "blue")):
    Image.new("RGB", (8, 8), colour).save(frame, "PNG")
gif = encode_gif([frame.getvalue() for frame in frames], 50, threading.Event())
assert Image.open(io.BytesIO(gif)).n_frames == 2
"""
    assert run_inside(statements) is None


def test_it_holds_every_resource_but_those_of_the_build(unpacked):
    [bundled] = {path.resolve() for path in unpacked.rglob("regviz/resources")}
    found = {path.relative_to(bundled): path.read_bytes() for path in bundled.rglob("*") if path.is_file()}
    sources = [Path(source) for source, _ in own_resources()]
    assert found == {path.relative_to(ROOT / "resources"): path.read_bytes() for path in sources}
    assert (bundled / "icons" / "regviz.png").is_file()
    assert not (bundled / "packaging").exists()


def test_it_holds_nothing_for_networks_or_tests(unpacked):
    unwanted = re.compile(r"Qt6?(Network|Test)|libssl|libcrypto|matplotlib|pandas|sklearn|pytest")
    assert [path.name for path in unpacked.rglob("*") if unwanted.search(path.name)] == []


def test_it_holds_qts_own_chinese(unpacked):
    assert {path.name for path in unpacked.rglob("qt*.qm")} == {"qtbase_zh_CN.qm"}


@pytest.mark.parametrize(
    ("folder", "phrase"),
    [
        ("Qt", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("Qt", "GNU GENERAL PUBLIC LICENSE"),
        ("Python", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("numpy", "NumPy Developers"),
        ("python-calamine", "Permission is hereby granted"),
        ("pyinstaller", "Bootloader Exception"),
        ("Fonts", "SIL Open Font License"),
    ],
)
def test_the_licences_are_there(unpacked, folder, phrase):
    licenses = unpacked / "licenses"
    assert f" {folder}/\n" in (licenses / "README.txt").read_text(encoding="utf-8")
    assert any(
        phrase.encode() in path.read_bytes() for path in (licenses / folder).iterdir() if path.is_file()
    )


@pytest.mark.skipif(
    sys.platform != "linux" or not Path("/etc/debian_version").exists(),
    reason="only Debian's notices are gathered",
)
def test_copied_system_libraries_bring_their_licences(unpacked):
    system = unpacked / "licenses" / "system"
    assert b"Copyright" in (system / "libxcb-cursor0" / "copyright").read_bytes()
    assert (system / "libglib2.0-0" / "LGPL-2.1").is_file()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has symbol versions")
@pytest.mark.parametrize(
    # glibc 2.34 came with the C++ runtime of GCC 11, in Red Hat Enterprise Linux 9.
    ("family", "newest"),
    [("GLIBC", OLDEST_GLIBC), ("GLIBCXX", (3, 4, 29)), ("CXXABI", (1, 3, 13)), ("GCC", (7, 0, 0))],
)
def test_it_needs_no_newer_system_than_qt_does(unpacked, family, newest):
    files = [path for path in unpacked.rglob("*") if path.is_file() and not path.is_symlink()]
    programs = [path for path in files if ".so" in path.suffixes or path == unpacked / "regviz"]
    needs = {path.name: max(needed_versions(path, family), default=()) for path in programs}
    assert needs["libQt6Core.so.6"] > ()
    assert {name: version for name, version in needs.items() if version > newest} == {}


def test_complex_numbers_work_with_the_hypot_that_python_was_given(run_inside):
    assert run_inside("assert abs(3e200 + 4e200j) / 5e200 > 0.999") is None


def test_a_mac_is_told_to_open_scenes_and_lessons_with_it():
    kinds = plistlib.loads((PACKAGING / "Info.plist").read_bytes())["CFBundleDocumentTypes"]
    ranks = {
        f".{suffix}": kind["LSHandlerRank"] for kind in kinds for suffix in kind["CFBundleTypeExtensions"]
    }
    assert [suffix for suffix, rank in ranks.items() if rank == "Owner"] == [scenes.SUFFIX]
    assert {reading.SUFFIX, ".csv", ".xlsx"} < set(ranks)
