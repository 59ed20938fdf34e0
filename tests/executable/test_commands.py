"""The commands give in the executable what they give in the checkout."""

import json
import re
import subprocess
import sys
from argparse import ArgumentParser

import numpy as np
import openpyxl
import pytest
from PySide6.QtGui import QImage

from regviz import __version__, cli
from regviz.commands import render
from regviz.lessons.reading import built_in
from tools.executable.places import ROOT

HEADER = ["密度", "含糖率", "好瓜"]
ROWS = [
    [x, y, "是" if x + y * y + noise > 1 else "否"]
    for x, y, noise in np.random.default_rng(0).random((40, 3)).round(3).tolist()
]


def offered(*options):
    """Each of the options with each value that `render --help` lists for it."""
    parser = ArgumentParser()
    render.add_arguments(parser)
    listed = dict(re.findall(r"(--[\w-]+) \{(.*?)\}", parser.format_help()))
    return [
        f"{option}={value}" for option in options if option in listed for value in listed[option].split(",")
    ]


def write_table(path, encoding="utf-8"):
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in [HEADER, *ROWS]:
            book.active.append(row)
        book.save(path)
    else:
        lines = (("," if path.suffix == ".csv" else "\t").join(map(str, row)) for row in [HEADER, *ROWS])
        path.write_text("\n".join(lines), encoding=encoding)
    return str(path)


def colours_in(path):
    picture = QImage(str(path))
    return {picture.pixel(x, y) for x in range(0, picture.width(), 3) for y in range(0, picture.height(), 3)}


@pytest.fixture
def check_fit(classroom, capsys):
    def check_fit(table, *options):
        arguments = ["fit", table, "--json", "--degree=2", "--lambda=0.01", *options]
        assert cli.main(arguments) == 0
        expected, found = json.loads(capsys.readouterr().out), json.loads(classroom.output_of(*arguments))
        assert (found["points"], found["status"]) == (len(ROWS), expected["status"])
        assert found["weights"] == pytest.approx(expected["weights"])

    return check_fit


def test_it_knows_its_version(classroom):
    assert classroom.output_of("--version") == f"regviz {__version__}\n"


@pytest.mark.parametrize("command", cli.COMMANDS)
def test_every_command_is_there(classroom, command):
    assert classroom.output_of(command, "--help").startswith(f"usage: regviz {command}")


@pytest.mark.parametrize(("suffix", "encoding"), [(".csv", "utf-8"), (".txt", "gbk"), (".xlsx", None)])
def test_fit_reads_each_kind_of_table(classroom, check_fit, suffix, encoding):
    check_fit(write_table(classroom.desk / f"西瓜 data{suffix}", encoding))


@pytest.mark.parametrize("option", offered("--loss", "--penalty"))
def test_fit_has_every_solver(classroom, check_fit, option):
    check_fit(write_table(classroom.desk / "table.csv"), option)


def test_piped_output_is_utf_8(classroom):
    assert "λ" in classroom.output_of("lessons")
    report = classroom.output_of("fit", write_table(classroom.desk / "table.csv"), "--degree=2", "--lambda=1")
    assert "含糖率" in report
    assert "u₁²" in report
    assert "西瓜" in classroom.run("fit", "西瓜.csv")[2]


def test_bad_input_gets_one_line(classroom):
    status, output, complaints = classroom.run("fit", "absent.csv")
    assert (status, output) == (2, "")
    assert re.fullmatch(r"regviz fit: .*absent\.csv.*\n", complaints)


def test_render_draws_a_table_just_as_the_checkout_does(classroom, qapp, monkeypatch):
    monkeypatch.delenv("FREETYPE_PROPERTIES")
    arguments = ["render", write_table(classroom.desk / "西瓜.csv"), "--degree=2", "--lambda=0.01", "-o"]
    expected, found = str(classroom.desk / "checkout.png"), str(classroom.desk / "图 1.png")
    subprocess.run([sys.executable, ROOT / "main.py", *arguments, expected], check=True)
    classroom.output_of(*arguments, found)
    assert len(colours_in(found)) > 50
    assert QImage(found) == QImage(expected)


@pytest.mark.parametrize(
    ("name", "pattern"), [("out.svg", rb"<svg.*<path.*</svg>"), ("out.pdf", rb"^%PDF.*%%EOF")]
)
def test_render_writes_vectors(classroom, name, pattern):
    classroom.output_of("render", "-o", name)
    data = (classroom.desk / name).read_bytes()
    assert re.search(pattern, data, re.DOTALL)
    assert len(data) > 10_000


@pytest.mark.parametrize("option", offered("--panel", "--workspace", "--language", "--lesson"))
def test_render_draws_all_that_it_offers(classroom, option):
    classroom.output_of("render", option, "-o", "out.png")
    assert len(colours_in(classroom.desk / "out.png")) > 50


def test_lessons_are_listed_typeset_and_printed(classroom):
    names = [each["name"] for each in json.loads(classroom.output_of("lessons", "--json"))]
    assert names == list(built_in())
    arguments = [
        "render",
        "--lesson",
        "multiplier",
        "--step=6",
        "--reveal",
        "--language=zh_CN",
        "-o",
        "step.svg",
    ]
    classroom.output_of(*arguments)
    assert "下一步" in (classroom.desk / "step.svg").read_text(encoding="utf-8")
    classroom.output_of("render", "--lesson", "sparsity", "-o", "handout.pdf")
    assert (classroom.desk / "handout.pdf").read_bytes().count(b"/Type /Page\n") > 2
