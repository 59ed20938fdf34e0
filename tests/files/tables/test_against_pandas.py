"""Generated tables of each kind. pandas is told how each was written, and the reader must work that out."""

import io
from datetime import datetime

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.io import loadmat

from regviz.files.tables import ColumnKind, ReadOptions, parse_table
from tests.files.tables.helpers import mat, npy, npz, ods, written, xls

AMOUNTS = st.integers(-(10**9), 10**9)
MOMENTS = st.datetimes(datetime(1900, 3, 1), datetime(2100, 1, 1)).map(
    lambda moment: moment.replace(microsecond=0)
)
DATE_FORMATS = [
    "%Y-%m-%d",
    "%Y-%m-%dT%H:%M:%S",
    "%d/%m/%Y",
    "%m/%d/%Y %H:%M",
    "%d.%m.%Y",
    "%d %b %Y",
    "%B %d, %Y %I:%M %p",
]


@st.composite
def frames(draw):
    count = draw(st.integers(3, 12))

    def column(values):
        return draw(st.lists(values, min_size=count, max_size=count))

    amounts = np.array(column(AMOUNTS)) / draw(st.sampled_from([1, 100, 1000]))
    amounts[draw(st.lists(st.integers(1, count - 1), max_size=2))] = np.nan
    kinds = column(st.sampled_from(["cat", "Dog", "狐狸", "a, b", 'say "hi"']))
    return pd.DataFrame({"amount": amounts, "count": column(st.integers(0, 5000)), "kind": kinds})


def settled(data, **truth):
    """The reader's own reading, unless it reports a doubt, which the truth then settles."""
    table = parse_table(data)
    if doubts := table.doubts(range(len(table.columns))):
        return parse_table(
            data, options=ReadOptions(**{doubt.option: truth[doubt.option] for doubt in doubts})
        )
    return table


def assert_same(table, expected):
    assert len(table.columns) == expected.shape[1]
    for column, (name, series) in zip(table.columns, expected.items(), strict=True):
        assert column.header == (name if isinstance(name, str) else "")
        if pd.api.types.is_datetime64_any_dtype(series):
            assert column.kind is ColumnKind.DATE
            days = (series - pd.Timestamp(0)) / pd.Timedelta(days=1)
            np.testing.assert_allclose(column.numbers, days, rtol=0, atol=1e-8)
        elif pd.api.types.is_numeric_dtype(series):
            np.testing.assert_allclose(column.numbers, series, rtol=1e-14)
        else:
            assert column.categories == series.value_counts().to_dict()


@settings(max_examples=120)
@given(
    frames(),
    st.sampled_from([(",", "."), (";", "."), (";", ","), ("\t", "."), ("\t", ","), ("|", "."), (",", ",")]),
    st.booleans(),
    st.sampled_from(["", "NA", "NaN", "#N/A", "null"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_delimited_text(frame, marks, has_header, missing, encoding):
    form = {"sep": marks[0], "decimal": marks[1]}
    data = frame.to_csv(index=False, header=has_header, na_rep=missing, **form).encode(encoding)
    expected = pd.read_csv(io.BytesIO(data), header=0 if has_header else None, encoding=encoding, **form)
    assert_same(settled(data, header=has_header, decimal=marks[1]), expected)


@settings(max_examples=120)
@given(
    frames(),
    st.sampled_from([(",", "."), (";", ","), ("\t", "."), ("\t", ",")]),
    st.sampled_from(["{:,.0f}", "{:,.2f}"]),
    st.sampled_from(["{}", "${}", "{} €", "{}%"]),
)
def test_thousands_and_units(frame, marks, digits, unit):
    separator, decimal = marks
    # With nothing to say otherwise, 1.234 has decimals. One amount below a thousand is enough.
    frame.loc[0, "amount"] = 950
    swap = str.maketrans(".,", ",.") if decimal == "," else {}
    amounts = frame["amount"].map(lambda value: digits.format(value).translate(swap), na_action="ignore")
    bare = frame.assign(amount=amounts).to_csv(index=False, sep=separator)
    expected = pd.read_csv(io.StringIO(bare), sep=separator, decimal=decimal, thousands=",".translate(swap))
    text = frame.assign(amount=amounts.map(unit.format, na_action="ignore")).to_csv(
        index=False, sep=separator
    )
    table = settled(text, decimal=decimal)
    assert_same(table, expected)
    assert table.columns[0].unit == unit.strip("{} ")


@settings(max_examples=100)
@given(st.lists(MOMENTS, min_size=2, max_size=8), st.sampled_from(DATE_FORMATS), st.sampled_from(",;\t"))
def test_dates(moments, form, separator):
    text = pd.DataFrame({"when": moments, "n": 1.5}).to_csv(index=False, date_format=form, sep=separator)
    expected = pd.read_csv(io.StringIO(text), sep=separator, parse_dates=["when"], date_format=form)
    assert_same(settled(text, date_order="dmy" if form.startswith("%d") else "mdy"), expected)


@pytest.mark.filterwarnings("ignore::DeprecationWarning:pandas")
@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
@settings(max_examples=15)
@given(frame=frames(), moment=MOMENTS)
def test_workbooks(kind, frame, moment):
    if kind == "xlsx":
        data = written(lambda file: frame.assign(when=moment).to_excel(file, index=False, engine="openpyxl"))
    else:
        data = {"xls": xls, "ods": ods}[kind](
            [list(frame), *frame.dropna().astype(object).to_numpy().tolist()]
        )
    expected = pd.read_excel(io.BytesIO(data), engine="openpyxl" if kind == "xlsx" else "calamine")
    assert_same(parse_table(data), expected)


@given(frames(), st.sampled_from([npy, npz, mat]))
def test_arrays(frame, write):
    array = frame[["amount", "count"]].to_numpy()
    data = npy(array) if write is npy else write(data=array)
    loaded = (loadmat if write is mat else np.load)(io.BytesIO(data))
    assert_same(parse_table(data), pd.DataFrame(loaded if write is npy else loaded["data"]))
