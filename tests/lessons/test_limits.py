"""No lesson makes the parser or the typesetter slow, and the limits refuse none that 0.1.0 could save."""

import re
import tomllib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from regviz.core.text import InputError
from regviz.lessons.checking import check_formula_limits, lesson_faults
from regviz.lessons.formulas import inline_faults, typeset
from regviz.lessons.reading import parse_lesson
from regviz.lessons.toml_limits import check_structure


def lesson(*steps):
    return 'title = "t"\n' + "".join(f'[[step]]\ntitle = "s"\n{fields}\n' for fields in steps)


def tower(levels, top="1"):
    return "x^{" * levels + top + "}" * levels


@pytest.mark.parametrize(
    ("formula", "limit"),
    [
        (tower(9), "nested at most 8"),
        ("{" * 150 + "x" + "}" * 150, "nested at most 8"),
        (r"\left(" * 20 + "x" + r"\right)" * 20, "nested at most 8"),
        (r"\frac{1}{" * 20 + "x" + "}" * 20, "nested at most 8"),
        (r"x \tag{" + tower(20) + "}", "nested at most 8"),
        (r"\left( \rule{1em}{5000em} \right)", "100 em"),
        (r"\overbrace{\hspace{900in}}", "100 em"),
        (r"\left( a \above 99999pt b \right)", "100 em"),
        (tower(8, "x" * 300), "the limit is 10,000"),
        (r"\left(" * 6 + r"\rule{1em}{90em}" + r"\right)" * 6, "the limit is 10,000"),
    ],
)
def test_a_slow_formula_is_kept_and_is_a_fault_that_names_its_step_and_limit(formula, limit):
    opened = parse_lesson(lesson("", f"formula = '{formula}'"), "")
    assert opened.steps[1].formula == formula
    (fault,) = lesson_faults(opened)
    assert re.match(f"Step 2: A formula is shown as it was typed, .*{limit}", str(fault))
    with pytest.raises(InputError, match=f"Step 2: a formula cannot be typeset, .*{limit}"):
        check_formula_limits(opened)


@pytest.mark.parametrize(
    "formula",
    [
        tower(8),
        r"a \hspace{3cm} b \qquad c \tag{1}",
        r"\begin{aligned} L &= \frac{1}{N} \sum_{n=1}^{N} \ln\left(1 + \exp\left(-y_n \left(b +"
        r" \sum_{j=1}^{P} w_j \phi_j(x_n)\right)\right)\right) \\"
        r" &+ \lambda \sqrt{\sum_j \frac{w_j^{2}}{\sigma_{j}^{2}}} \end{aligned}",
    ],
)
def test_an_elaborate_formula_is_within_the_limits(formula):
    assert b"<path" in typeset(formula)


def test_of_many_large_formulas_only_a_few_are_typeset_on_opening():
    steps = [f"formula = '{tower(8, str(number))}'" for number in range(200)]
    typeset.cache_clear()
    assert len(parse_lesson(lesson(*steps), "").steps) == 200
    assert typeset.cache_info().misses < 10


def test_inline_formulas_beyond_a_text_s_limit_stay_text():
    faults = inline_faults(" ".join(f"${tower(8, str(number))}$" for number in range(20)))
    assert [fault is None for fault in faults.values()] == [True] * 2 + [False] * 18


def test_a_few_lines_cannot_ask_for_gigabytes_of_points():
    data = "data = {{ preset = 'wide', count = 2000, noise_columns = 500, seed = {} }}"
    with pytest.raises(InputError, match=r"^Step 17, data: .* at most 20,000,000 numbers"):
        parse_lesson(lesson(*map(data.format, range(200))), "")


@pytest.mark.parametrize(
    "fields",
    [
        "knobs" + ".a" * 10 + " = 1",
        "knobs" + " . 'a'" * 20_000 + " = 1",
        "[step" + '."a"' * 20_000 + "]",
        "knobs = { " + "a." * 20_000 + "a = 1 }",
        "claims = " + "[" * 11 + "]" * 11,
        "knobs = " + "{a = " * 20_000,
    ],
    ids=range(6),
)
def test_deep_nesting_is_refused_by_step_and_limit(fields):
    with pytest.raises(InputError, match=r"^Step 2, .* at most 10 deep"):
        parse_lesson(lesson("", fields, ""), "")


def test_too_many_keys_are_refused():
    keys = "\n".join(f"{number}.1.2.3.4.5.6.7.8.9 = 1" for number in range(10_001))
    with pytest.raises(InputError, match="at most 100,000 keys"):
        parse_lesson(lesson(keys), "")


@settings(max_examples=150, derandomize=True)
@given(
    st.lists(st.sampled_from(["a." * 12, "[" * 12, "]", "{", '"', "'", '"""', "'''", "\\", "\n", "#"])).map(
        "".join
    ),
    st.booleans(),
)
def test_text_and_comments_neither_count_as_nesting_nor_hide_it(words, multiline):
    text = tomli_w.dumps({"text": words}, multiline_strings=multiline)
    literal, comment = words.replace("'", "' "), words.replace("\n", "")
    text += f"literal = '''{literal}''' # {comment}\n"
    assert tomllib.loads(text)["text"] == words
    check_structure(text)
    with pytest.raises(InputError, match="nested"):
        check_structure(text + "a." * 10 + "a = 1")


def test_any_finite_coordinate_is_kept():
    text = lesson("data.points = [[0, 0, 1], [1, -1e308, -1]]")
    assert parse_lesson(text, "").steps[0].stage.scene.positions()[1, 1] == -1e308
