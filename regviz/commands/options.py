"""The options that subcommands share: which table to read, and what to fit to it."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Any

from regviz.core.features import BASES
from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.text import InputError, Text
from regviz.files.tables import (
    Choice,
    Dataset,
    Table,
    choose,
    choose_curve,
    extract,
    match_choice,
    read_table,
)

FIT_KEYWORDS = ("degree", "basis", "loss", "penalty", "lam", "budget", "mix", "scale", "penalize_intercept")


def add_fit_options(parser: ArgumentParser) -> None:
    """None of them has a default, so that what is left out stays as the library or a scene has it."""
    group = parser.add_argument_group("the fit")
    group.add_argument("--degree", type=int, metavar="N", help="degree of the polynomial (default: 1)")
    group.add_argument("--basis", type=str.lower, choices=list(BASES), help="default: monomial")
    group.add_argument(
        "--loss", type=str.lower, choices=list(LOSSES), help="default: logistic; squared for a curve"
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
    group.add_argument("--mix", type=number, metavar="M", help="share of L1 in an elastic net (default: 0.5)")
    group.add_argument(
        "--scale",
        type=str.lower,
        choices=["minmax", "none"],
        help="map each axis to [-1, 1], or keep it as it is (default: minmax)",
    )
    group.add_argument(
        "--penalize-intercept", action="store_true", default=None, help="count the intercept in the penalty"
    )


def add_table_options(parser: ArgumentParser) -> None:
    """The command itself adds the positional argument `file`."""
    group = parser.add_argument_group("the table", "COL is a header name, or a position from 1.")
    group.add_argument("--x", metavar="COL", help="the first coordinate")
    group.add_argument("--y", metavar="COL", help="the second coordinate")
    group.add_argument("--label", metavar="COL", help="the column of classes")
    group.add_argument(
        "--positive", metavar="VALUE", help="the class that is +1 (red); alone, against the rest"
    )
    group.add_argument("--negative", metavar="VALUE", help="the class that is -1 (blue)")
    group.add_argument(
        "--curve", action="store_true", default=None, help="fit y against x: two columns, or two long rows"
    )
    group.add_argument("--test", metavar="FILE", help="a second table, to judge the fit on")


def fit_options(arguments: Namespace) -> dict[str, Any]:
    """The keywords of `regviz.fit` that were given."""
    return {name: value for name in FIT_KEYWORDS if (value := getattr(arguments, name)) is not None}


def load_datasets(arguments: Namespace) -> tuple[Dataset, Dataset | None]:
    """The training set in `arguments.file`, and the test set if there is one."""
    table = read_table(arguments.file)
    choice = _choice(table, arguments)
    train = extract(table, choice)
    if arguments.test is None:
        return train, None
    test_table = read_table(arguments.test)
    return train, extract(test_table, match_choice(test_table, table, choice))


def _choice(table: Table, arguments: Namespace) -> Choice:
    classes = arguments.label, arguments.positive, arguments.negative
    if not arguments.curve:
        return choose(table, arguments.x, arguments.y, *classes)
    if any(each is not None for each in classes):
        raise InputError(Text("A curve has no classes: leave out --label, --positive and --negative."))
    return choose_curve(table, arguments.x, arguments.y)


def number(text: str) -> float:
    """Courses state λ for the summed loss, so that ours is often a fraction."""
    top, slash, bottom = text.partition("/")
    try:
        return float(top) / float(bottom) if slash else float(top)
    except (ValueError, ZeroDivisionError):
        raise ArgumentTypeError(f"{text!r} is not a number such as 0.01, 1e-4 or 1/236") from None
