"""Bring resources/translations up to date with the source, through Qt's lupdate and lrelease.

Run it after changing any words, translate what it leaves unfinished (Qt Linguist can), and run it again.
"""

import ast
import json
import subprocess
import sysconfig
import tempfile
import tomllib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[1]
CATALOGUES = sorted((ROOT / "resources" / "translations").glob("regviz_*.ts"))


def templates() -> list[str]:
    """Return every literal that is given to `tr` or `Text`, file by file."""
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


def translations(catalogue: Path) -> dict[str, str]:
    """Return the translation of each template. An unfinished one is empty."""
    return {
        message.findtext("source", ""): message.findtext("translation", "")
        if message.find("translation[@type]") is None
        else ""
        for message in ElementTree.parse(catalogue).iter("message")
    }


def characters_in_use() -> set[str]:
    """Return the characters of every template, translation and built-in lesson."""
    texts = templates() + [text for each in CATALOGUES for text in translations(each).values()]
    for lesson in (ROOT / "resources" / "lessons").glob("*.toml"):
        texts += _strings(tomllib.loads(lesson.read_text(encoding="utf-8")))
    return set("".join(texts)) - set("\n\t")


def _strings(value: object) -> Iterator[str]:
    """Yield the strings in a TOML value, apart from formulas, which have a font of their own."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings([each for key, each in value.items() if key != "formula"])
    elif isinstance(value, list):
        for each in value:
            yield from _strings(each)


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
