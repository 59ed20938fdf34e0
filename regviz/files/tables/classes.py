"""The categories in a column, and which of two classes is the positive one (red, +1)."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from regviz.files.tables.cells import MISSING, MISSING_WORDS, fold, tidy
from regviz.files.tables.numerals import bare_number
from regviz.files.tables.raw import number_as_cell

MAX_CATEGORIES = 100
_MAX_SPELLINGS = 4 * MAX_CATEGORIES

_RED = re.compile(r"(?<![a-z])red(?![a-z])|[红紅]")
_BLUE = re.compile(r"(?<![a-z])blue(?![a-z])|[蓝藍]")
_NEGATIVE = re.compile(
    r"(?<![a-z])(no|not|non|none|never|without|neg|negative|false|absent|fail|failed|reject|rejected|denied"
    r"|declined|nein|nicht)(?![a-z])|n't|^[^-]*-$|^\((-|[\d.]+)\)$|^-ve$"
    r"|^[不未没沒否]|^[负負反阴陰假无無](例|类|類|样本|性|面|向)?$"
)
_NEGATING_PREFIXES = ("un", "non", "not", "no", "in", "im", "il", "ir", "dis", "非", "无", "無")
_REGION_CODE = re.compile(r"[A-Z]{2}|EMEA|APAC|LATAM")


def category_key(cell: str) -> str:
    """Return what all spellings of a category share: 1, +1 and 1.0, or Cat, cat and "cat."."""
    if (number := bare_number(cell)) is not None:
        return number_as_cell(number + 0.0)  # Adding 0.0 turns -0.0 into 0.0.
    folded = fold(cell)
    return folded if folded in MISSING else folded.rstrip(".。") or folded


def count_categories(cells: Sequence[str]) -> tuple[dict[str, int], dict[str, int]]:
    """Return the count of each category, and that of each word such as NA that is taken as missing.

    Both go by the commonest spelling, in sort order. They are empty if there are too many categories.
    """
    # The first test spares a long column of measurements the full count.
    if len(set(cells[: 2 * _MAX_SPELLINGS])) > _MAX_SPELLINGS:
        return {}, {}
    spellings = Counter(cells)
    if len(spellings) > _MAX_SPELLINGS:
        return {}, {}
    names: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for cell, count in spellings.most_common():
        key = category_key(cell)
        names.setdefault(key, tidy(cell) if bare_number(cell) is None else key)
        counts[key] += count
        if len(counts) > MAX_CATEGORIES + len(MISSING):
            return {}, {}
    keys = sorted(counts, key=_sort_key)
    missing = MISSING - {"na"} if _is_na_a_code(names) else MISSING
    categories = {names[key]: counts[key] for key in keys if key not in missing}
    missing_words = {names[key]: counts[key] for key in keys if key in missing & MISSING_WORDS}
    return (categories, missing_words) if len(categories) <= MAX_CATEGORIES else ({}, {})


def find_category(names: Iterable[str], spelling: str) -> str | None:
    """Return the name that `spelling` is another spelling of, or None."""
    key = category_key(spelling)
    return next((name for name in names if category_key(name) == key), None)


def default_classes(categories: Mapping[str, int]) -> tuple[str, str | None]:
    """Return the positive and the negative class. Of many, those that name a colour or are largest."""
    ranked = sorted(categories, key=lambda name: (not _redness(name), -categories[name]))
    if len(ranked) == 1:
        return _pair_for_single_class(ranked[0])
    pair = ranked[:2]
    negative, positive = sorted(
        pair, key=lambda name: (_redness(name), not _is_negative(name, pair), _sort_key(name))
    )
    return positive, negative


def has_own_colour(name: str) -> bool:
    """Return whether a class is red or blue even with no other class to compare it with."""
    return bool(_redness(name)) or bare_number(name) in (-1, 0, 1)


def _is_na_a_code(names: Mapping[str, str]) -> bool:
    """Return whether NA stands among codes like itself, such as EU and AS. `names` are by key."""
    others = [name for key, name in names.items() if key not in MISSING]
    if names.get("na") != "NA" or not all(name.isupper() for name in others):
        return False
    is_yes_or_no = len(others) <= 2 and "NO" in others
    return not is_yes_or_no and any(map(_REGION_CODE.fullmatch, others))


def _pair_for_single_class(name: str) -> tuple[str, str | None]:
    if _redness(name) < 0:
        return "red", name
    return ("1", name) if bare_number(name) in (-1, 0) else (name, None)


def _redness(name: str) -> int:
    """Return 1 for a name that says red, -1 for one that says blue, and otherwise 0."""
    is_red, is_blue = (bool(colour.search(fold(name))) for colour in (_RED, _BLUE))
    if is_red == is_blue:
        return 0
    return 1 if is_red else -1


def _is_negative(name: str, pair: Sequence[str]) -> bool:
    """Return whether a class says no, or is the other class of the pair with a prefix such as "un"."""
    negations = {prefix + category_key(other) for prefix in _NEGATING_PREFIXES for other in pair}
    return category_key(name) in negations or bool(_NEGATIVE.search(category_key(name)))


def _sort_key(name: str) -> tuple[bool, float, str]:
    """Sort numbers by their value, and before names."""
    number = bare_number(name)
    return number is None, number or 0.0, fold(name)
