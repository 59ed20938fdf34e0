"""The options that subcommands share: which table to read, and what to fit to it."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import fields, replace
from typing import Any

from regviz.core.features import BASES
from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.text import InputError, Text
from regviz.files.loading import extract_with_test
from regviz.files.tables import (
    Dataset,
    ReadOptions,
    RoleOptions,
    choose_roles,
    extract,
    match_table,
    read_table,
    refuse_doubts,
)
from regviz.files.tables.dates import DATE_ORDERS
from regviz.files.tables.messages import excerpt, listing
from regviz.scene.conventions import CONVENTIONS

FIT_KEYWORDS = ("degree", "basis", "loss", "penalty", "lam", "budget", "mix", "scale", "penalize_intercept")


def add_fit_options(parser: ArgumentParser) -> None:
    """Add the options of the fit. None has a default, so what is left out stays as a scene has it."""
    group = parser.add_argument_group(
        "the fit", "The defaults are for a table. A scene, a lesson or a preset keeps its own settings."
    )
    group.add_argument("--degree", type=int, metavar="N", help="degree of the polynomial (default: 1)")
    group.add_argument("--basis", type=str.lower, choices=list(BASES), help="default: monomial")
    group.add_argument(
        "--loss", type=str.lower, choices=list(LOSSES), help="default: logistic; squared for regression"
    )
    group.add_argument("--penalty", type=str.lower, choices=list(PENALTIES), help="default: l2")
    strength = group.add_mutually_exclusive_group()
    strength.add_argument(
        "--lambda",
        dest="lam",
        type=number,
        metavar="L",
        help="minimise mean loss + L * penalty; a number or a fraction such as 1/236 (default: 0)",
    )
    strength.add_argument("--budget", type=number, metavar="C", help="minimise mean loss with penalty <= C")
    group.add_argument(
        "--convention",
        type=str.lower,
        choices=list(CONVENTIONS),
        help="state lambda as this source does: lfd is Learning From Data; for sklearn it is alpha or 1/C",
    )
    group.add_argument("--mix", type=number, metavar="M", help="share of L1 in an elastic net (default: 0.5)")
    group.add_argument(
        "--scale",
        type=str.lower,
        choices=["minmax", "standard", "none"],
        help="map each input to [-1, 1], give it mean 0 and deviation 1, or keep it as it is "
        "(default: minmax for one or two inputs, standard for more)",
    )
    group.add_argument(
        "--penalize-intercept", action="store_true", default=None, help="count the intercept in the penalty"
    )


def add_table_options(parser: ArgumentParser) -> None:
    """Add the options that read a table. The command itself adds the positional argument `file`."""
    group = parser.add_argument_group("the table", "COL is a header name, or a position from 1.")
    group.add_argument("--x", metavar="COL", help="the first coordinate")
    group.add_argument("--y", metavar="COL", help="the second coordinate")
    group.add_argument(
        "--columns", metavar="A,B,C|all", help="any number of inputs; all leaves out ids and names"
    )
    group.add_argument("--ignore", metavar="A,B", help="columns to leave out of all")
    group.add_argument("--label", metavar="COL", help="the column of classes")
    group.add_argument("--target", metavar="COL", help="the column of numbers to predict")
    group.add_argument(
        "--positive", metavar="VALUE", help="the class that is +1 (red); alone, against the rest"
    )
    group.add_argument("--negative", metavar="VALUE", help="the class that is -1 (blue)")
    group.add_argument(
        "--curve", action="store_true", default=None, help="fit y against x: two columns, or two long rows"
    )
    group.add_argument("--test", metavar="FILE", help="a second table, to judge the fit on")
    group.add_argument("--test-rows", metavar="COL=VALUE", help="the rows of FILE to judge the fit on")
    group.add_argument(
        "--split", type=number, metavar="SHARE", help="a random share of the rows to judge the fit on"
    )
    group.add_argument("--split-seed", type=int, metavar="N", help="the seed of --split (default: 0)")
    group = parser.add_argument_group("what a file leaves open", "regviz names the option when it needs one.")
    group.add_argument(
        "--header", type=str.lower, choices=["yes", "no"], help="whether the first row is a header"
    )
    group.add_argument("--decimal", choices=[".", ","], metavar=".|,", help="the decimal mark")
    group.add_argument(
        "--dates", type=str.lower, choices=DATE_ORDERS, help="the order of day, month and year"
    )
    group.add_argument(
        "--sheet", metavar="NAME", help="the sheet of FILE, by its name or its position from 1"
    )
    group.add_argument(
        "--test-sheet", metavar="NAME", help="the sheet of the test set, in --test or else in FILE"
    )


def fit_options(arguments: Namespace) -> dict[str, Any]:
    """Return the keywords of `regviz.fit` that were given."""
    return {name: value for name in FIT_KEYWORDS if (value := getattr(arguments, name)) is not None}


def read_options(arguments: Namespace) -> ReadOptions:
    """Return the options that settle how FILE is read."""
    header = None if arguments.header is None else arguments.header == "yes"
    return ReadOptions(header, decimal=arguments.decimal, date_order=arguments.dates, sheet=arguments.sheet)


def load_dataset(arguments: Namespace) -> Dataset:
    """Return the training set in FILE, with its test set if there is one."""
    has_test_file = arguments.test is not None or arguments.test_sheet is not None
    if [has_test_file, arguments.test_rows is not None, arguments.split is not None].count(True) > 1:
        raise InputError(Text("Give only one of --test, --test-rows and --split."))
    if arguments.split_seed is not None and arguments.split is None:
        raise InputError(Text("--split-seed needs --split."))
    options = read_options(arguments)
    table = read_table(arguments.file, options)
    named = {option.name: getattr(arguments, option.name) for option in fields(RoleOptions)}
    roles = choose_roles(table, RoleOptions(**named))
    if arguments.split is not None:
        return extract(table, roles).with_random_split(arguments.split, arguments.split_seed or 0)
    if not has_test_file:
        return extract_with_test(table, roles)
    test = read_table(arguments.test or arguments.file, replace(options, sheet=arguments.test_sheet))
    refuse_doubts(test, match_table(test, table, roles).numeric_columns)
    return extract_with_test(table, roles, test)


def sheet_notes(dataset: Dataset, arguments: Namespace) -> list[Text]:
    """Return a note for each sheet that regviz picked from several without being told."""
    notes = []
    picks = [(dataset, arguments.sheet, "--sheet")]
    if arguments.test is not None and dataset.test is not None:
        picks.append((dataset.test, arguments.test_sheet, "--test-sheet"))
    for picked, given, option in picks:
        if given is None and picked.sheet is not None and picked.other_sheets:
            others = listing(f'"{sheet}"' for sheet in picked.other_sheets)
            note = Text('The sheet "{sheet}" was read. Choose another with {option}: {others}.')
            notes.append(note.given(sheet=excerpt(picked.sheet), option=option, others=others))
    return notes


def number(text: str) -> float:
    """Parse a number or a fraction. Courses state λ for the summed loss, so ours is often a fraction."""
    top, slash, bottom = text.partition("/")
    try:
        return float(top) / float(bottom) if slash else float(top)
    except (ValueError, ZeroDivisionError):
        raise ArgumentTypeError(f"{text!r} is not a number such as 0.01, 1e-4 or 1/236") from None
