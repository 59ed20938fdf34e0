"""SciPy is imported late: after the first picture, before a drag needs it, and also in the executable."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from tools.executable.contents import UNUSED_MODULES

ROOT = Path(__file__).parents[1]


def run_script(script):
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@pytest.mark.parametrize("problem", ["", "*noisy(60), degree=6, penalty='l1', lam=1e-3"])
def test_the_first_picture_needs_no_scipy(problem):
    script = f"""
import sys
sys.modules["scipy"] = None  # Any import of it now fails.
sys.excepthook = lambda *error: print("raised", error)
import regviz
from tests.core.problems import noisy
from tests.ui.driver import User
user = User(regviz.show({problem}))
fit = user.settle()
user.window.grab()
print(fit.status, user.model.solution.boundary is not None, user.model.solution.plane is not None)
"""
    assert run_script(script) == ["optimal", "True", "True"]


def test_scipy_is_loaded_soon_after_the_first_picture_without_any_edit():
    script = """
import sys, regviz
from PySide6.QtTest import QTest
window = regviz.show()
window.model.solved.connect(lambda: print("scipy" in sys.modules))
while "scipy.linalg" not in sys.modules:
    QTest.qWait(10)
"""
    assert run_script(script)[0] == "False"


def test_every_import_of_scipy_works_without_the_modules_that_the_executable_leaves_out():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "regviz").rglob("*.py")]
    nodes = [
        node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    imports = {line for line in map(ast.unparse, nodes) if line.split()[1].startswith("scipy")}
    assert imports
    block = f"import sys; sys.modules.update(dict.fromkeys({UNUSED_MODULES}))"
    assert run_script("\n".join([block, *imports, "print('imported')"])) == ["imported"]
