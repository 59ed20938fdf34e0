"""Tables in: bytes become a `Table`, a `Choice` gives its columns a meaning, and `extract` makes points.

Bad input raises `InputError`. Only `choose` speaks of command-line options.
"""

from regviz.files.tables.choosing import choose, choose_curve
from regviz.files.tables.classes import default_classes
from regviz.files.tables.curves import guess_either
from regviz.files.tables.dataset import Choice, Dataset, extract
from regviz.files.tables.guessing import guess
from regviz.files.tables.matching import extract_like, guess_curve_like, guess_like, match_choice
from regviz.files.tables.reading import parse_table, read_table
from regviz.files.tables.table import Column, Table

__all__ = [
    "Choice",
    "Column",
    "Dataset",
    "Table",
    "choose",
    "choose_curve",
    "default_classes",
    "extract",
    "extract_like",
    "guess",
    "guess_curve_like",
    "guess_either",
    "guess_like",
    "match_choice",
    "parse_table",
    "read_table",
]
