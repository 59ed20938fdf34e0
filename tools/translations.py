"""Bring resources/translations up to date with the source, through Qt's lupdate and lrelease.

Run it after changing any words, translate what it leaves unfinished (Qt Linguist can), and run it again.
"""

import ast
import json
import subprocess
import sysconfig
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = sorted((ROOT / "resources" / "translations").glob("regviz_*.ts"))


def templates() -> list[str]:
    """Every literal given to `tr` or `Text`, file by file."""
    found: list[str] = []
    for path in sorted((ROOT / "regviz").rglob("*.py")):
        calls = [
            node
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            if isinstance(node, ast.Call)
        ]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if getattr(call.func, "id", None) in ("tr", "Text") and isinstance(call.args[0], ast.Constant):
                found.append(str(call.args[0].value))
    return list(dict.fromkeys(found))


def qt_tool(name: str, *arguments: str | Path) -> None:
    subprocess.run([Path(sysconfig.get_path("scripts"), f"pyside6-{name}"), *arguments], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # lupdate knows neither of our two functions, so it gets their strings in a form that it does know.
        listing = Path(folder, "words.cpp")
        lines = (
            f'QT_TRANSLATE_NOOP("regviz", {json.dumps(each, ensure_ascii=False)});' for each in templates()
        )
        listing.write_text("\n".join(lines), encoding="utf-8")
        qt_tool("lupdate", listing, "-no-obsolete", "-locations", "none", "-ts", *CATALOGUES)
    qt_tool("lrelease", "-nounfinished", *CATALOGUES)


if __name__ == "__main__":
    main()
