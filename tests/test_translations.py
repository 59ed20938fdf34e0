"""The catalogues and fonts keep up with the source. `tools/translations.py` and `make_fonts.py` mend them."""

import re
from string import Formatter

import pytest
from fontTools.ttLib import TTFont

from regviz.files.resources import RESOURCES
from regviz.ui.shell.language import LANGUAGES
from tools.translations import CATALOGUES, characters_in_use, qt_tool, templates, translations

each_catalogue = pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)


def fields(text):
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}


def mnemonics(text):
    return re.findall(r"&(\w)", text.lower())


def test_every_language_has_a_catalogue():
    assert {path.stem.removeprefix("regviz_") for path in CATALOGUES} == LANGUAGES.keys() - {"en"}


@each_catalogue
def test_every_template_is_translated(catalogue):
    translated = translations(catalogue)
    assert [template for template in templates() if not translated.get(template)] == []


@each_catalogue
@pytest.mark.parametrize("parts", [fields, mnemonics])
def test_a_translation_keeps_the_parts_that_the_program_reads(catalogue, parts):
    pairs = translations(catalogue).items()
    assert [(template, text) for template, text in pairs if text and parts(text) != parts(template)] == []


@each_catalogue
def test_the_compiled_catalogue_is_up_to_date(catalogue, tmp_path):
    qt_tool("lrelease", "-nounfinished", catalogue, "-qm", fresh := tmp_path / "fresh.qm")
    assert fresh.read_bytes() == catalogue.with_suffix(".qm").read_bytes()


@pytest.mark.parametrize("style", ["Regular", "Bold"])
def test_the_bundled_fonts_have_every_glyph(style):
    covered = set()
    for path in (RESOURCES / "fonts").glob(f"*-{style}.[ot]tf"):
        with TTFont(path) as font:
            covered.update(map(chr, font.getBestCmap()))
    assert sorted(characters_in_use() - covered) == []
