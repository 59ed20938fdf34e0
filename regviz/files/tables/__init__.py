"""Reading tables, in five steps. A module imports only from its own step and from earlier ones.

1. Bytes become cells of text: one module of `formats` for each format, delivering the types of `raw`.
2. `layout` finds the table among the rows, with `pattern`, `header`, `numeric_header` and `orange`.
3. `columns` gives each column its kind, numbers, unit and categories, and `table` collects them.
4. The columns get `roles`: by `guessing`, by `choosing` from options, or by `matching` a training set.
5. `dataset` extracts the points, and counts the rows that it leaves out.

`reading` runs steps 1 to 3. All steps judge cells by `kinds`, which rests on `numerals` and `dates`.
Bad input raises `InputError`. What a file leaves open becomes a `Doubt`, which `ReadOptions` settle.
"""

from regviz.files.tables.choosing import RoleOptions, choose_roles, refuse_doubts, usable_inputs, with_inputs
from regviz.files.tables.columns import TableColumn
from regviz.files.tables.dataset import Dataset, LeftOut, extract
from regviz.files.tables.guessing import RoleGuess, guess_classes, guess_curve, guess_roles
from regviz.files.tables.kinds import ColumnKind
from regviz.files.tables.matching import TrainingNames, guess_test_roles, match_names, match_table
from regviz.files.tables.options import ReadOptions
from regviz.files.tables.reading import parse_table, read_table
from regviz.files.tables.roles import ColumnRoles
from regviz.files.tables.table import ParsedTable

__all__ = [
    "ColumnKind",
    "ColumnRoles",
    "Dataset",
    "LeftOut",
    "ParsedTable",
    "ReadOptions",
    "RoleGuess",
    "RoleOptions",
    "TableColumn",
    "TrainingNames",
    "choose_roles",
    "extract",
    "guess_classes",
    "guess_curve",
    "guess_roles",
    "guess_test_roles",
    "match_names",
    "match_table",
    "parse_table",
    "read_table",
    "refuse_doubts",
    "usable_inputs",
    "with_inputs",
]
