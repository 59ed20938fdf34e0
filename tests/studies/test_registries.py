import ast
import subprocess
import sys
from pathlib import Path

import regviz
from regviz.studies.panel_options import OPTIONS
from regviz.studies.workspaces import HOME_WORKSPACES
from regviz.ui.shell.workspaces import PANELS


def test_every_option_in_the_source_is_registered_once():
    declared = [
        node.args[0].value
        for path in Path(regviz.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "Option"
        if isinstance(node.args[0], ast.Constant)
    ]
    declared += [f"{panel}.details" for panel in PANELS]
    assert sorted(declared) == sorted(OPTIONS)
    assert all(option.accepts(option.default) for option in OPTIONS.values())


def test_every_panel_is_in_a_workspace_and_has_a_widget():
    assert PANELS.keys() == HOME_WORKSPACES.keys()


def test_a_lesson_is_checked_against_the_panels_and_their_options_without_qt():
    script = """
import sys
from regviz.lessons.reading import parse_lesson
for line in ('panels = ["paths"]', 'knobs.odds.probe = 99', 'panels = ["path"]\\nknobs.odds.probe = 2'):
    try:
        lesson = parse_lesson(f'title = "T"\\n[[step]]\\ntitle = "S"\\n{line}', "")
        print(lesson.steps[0].stage.view.workspace)
    except ValueError:
        print("refused")
print("PySide6" in sys.modules)
"""
    root = Path(regviz.__file__).parents[1]
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True, cwd=root)
    assert run.stdout.split() == ["refused", "refused", "tune", "False"]
