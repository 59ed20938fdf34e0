"""The preview of a table, and dates and units on the axes."""

import pytest

from regviz import app
from regviz.cli import main
from regviz.files.scenes import read_scene
from regviz.ui.plotting.date_ticks import date_ticks
from regviz.ui.shell.dialogs.table import TableDialog
from tests.files.tables.helpers import mat, xlsx
from tests.ui.driver import User, wait_until

SALES = "Sales\nday;Preis\n01/02/2024;950 €\n01/03/2024;1.100 €\n01/04/2024;\n01/05/2024;1.650 €\n"


@pytest.fixture
def preview(user, tmp_path):
    def preview(content, **options):
        (path := tmp_path / "table").write_bytes(content if isinstance(content, bytes) else content.encode())
        user.window.files.open(path, **options)
        return user.dialog(TableDialog)

    return preview


def column_texts(dialog, index):
    items = (dialog.rows.item(row, index) for row in range(dialog.rows.rowCount()))
    return [item.text() for item in items if item is not None]


def row_headings(dialog):
    return [dialog.rows.verticalHeaderItem(row).text() for row in range(dialog.rows.rowCount())]


def test_the_preview_shows_the_rows_as_understood_and_those_left_out(user, preview):
    dialog = preview(SALES)
    headings = [dialog.rows.horizontalHeaderItem(index).text() for index in (0, 1)]
    assert headings == ["day\ndates\n► input", "Preis\nnumbers in €\n► target"]
    assert column_texts(dialog, 1) == ["950", "1100", "", "1650"]
    assert row_headings(dialog) == ["1  not data", "3", "4", "5  missing value", "6"]
    assert "Points: 3. Rows left out for a missing value: 1 (row 5)." in dialog.summary.text()
    user.choose(dialog.row_filter, True)
    assert row_headings(dialog) == ["1  not data", "5  missing value"]


def test_doubts_are_asked_and_the_answers_reach_the_axes_and_the_saved_scene(user, preview, tmp_path):
    dialog = preview(SALES)
    assert "day and the month" in dialog.question.text()
    assert "decimals or thousands" in dialog.question.text()
    assert dialog.open_button.isEnabled()
    user.choose(dialog.reading.lists["decimal"], ".")
    assert column_texts(dialog, 0)[1:3] == ["2024-02-01", "2024-03-01"]
    user.choose(dialog.reading.lists["date_order"], "mdy")
    assert column_texts(dialog, 0)[1:3] == ["2024-01-02", "2024-01-03"]
    assert not dialog.question.isVisible()
    user.confirm(dialog.open_button)
    user.settle()
    assert user.scene.train.targets.tolist() == [950, 1.1, 1.65]
    assert (user.editor.x_axis.unit, user.editor.y_axis.title) == ("date", "Preis (€)")
    assert user.editor.x_axis.title == "day"
    assert "(2024-01-02, 950)" in user.editor.describe(user.scene, 0)[0]
    user.window.save(tmp_path / "sales.regviz")
    assert read_scene(tmp_path / "sales.regviz")[0] == user.scene


def test_the_header_separator_and_encoding_can_be_corrected(user, preview):
    dialog = preview("Рост;Вес\n1,5;2\n2,5;7\n3,5;4\n".encode("cp1251"))
    user.choose(dialog.reading.lists["encoding"], "cp1251")
    assert dialog.dataset.axis_names == ("Рост", "Вес")
    user.choose(dialog.reading.lists["header"], False)
    assert (dialog.dataset.axis_names, dialog.dataset.left_out.not_data) == (("x", "y"), [1])
    user.choose(dialog.reading.lists["separator"], "|")
    assert (dialog.summary.text(), dialog.open_button.isEnabled()) == (
        "table: No rows of numbers were found.",
        False,
    )
    user.choose(dialog.reading.lists["separator"], ";")
    assert dialog.dataset.points.inputs[:, 0].tolist() == [1.5, 2.5, 3.5]


def test_another_sheet_can_be_chosen(user, preview):
    rows = [["a", "b", "k"], [1.5, 2, "p"], [2.5, 1, "q"], [3.5, 4, "p"]]
    dialog = preview(xlsx({"May": rows, "June": rows[:3]}))
    assert (dialog.reading.lists["sheet"].value, dialog.reading.lists["separator"].isVisible()) == (
        "May",
        False,
    )
    user.choose(dialog.reading.lists["sheet"], "June")
    user.confirm(dialog.open_button)
    assert len(user.scene.train) == 2


def test_a_large_table_is_read_again_behind_the_dialog_and_keeps_the_chosen_columns(user, preview):
    dialog = preview("".join(f"{row % 97}.25,{row % 89}.5,{row % 83}.75\n" for row in range(5000)))
    user.choose(dialog.columns.x_column, 1)
    user.choose(dialog.reading.lists["header"], True)
    wait_until(lambda: dialog.dataset is not None, seconds=20)
    assert (len(dialog.dataset.points), dialog.dataset.axis_names) == (4999, ("0.5", "0.75"))


def test_open_is_not_disabled_by_the_first_guess(preview):
    dialog = preview("age,ticket,paid\n22,310,0\n38,PC 17,1\n26,312,1\n35,113,0\n", ask=True)
    assert (dialog.open_button.isEnabled(), dialog.dataset.axis_names) == (True, ("age", "paid"))


def test_a_file_brings_its_own_test_set(user, preview):
    dialog = preview(mat(X=[1.5, 2, 4], y=[2.5, 1, 7], Xtest=[1, 3.5], ytest=[2, 4.5]))
    assert "Test points: 2." in dialog.summary.text()
    user.confirm(dialog.open_button)
    assert user.scene.test.as_rows().tolist() == [[1, 2], [3.5, 4.5]]


@pytest.mark.parametrize(
    ("low", "high", "unit", "labels"),
    [
        (-7700, -3000, "date", ["1950", "1955", "1960"]),
        (19_700, 19_800, "date", ["2024-01", "2024-02", "2024-03"]),
        (0.5, 3.5, "date", ["1970-01-02", "1970-01-03", "1970-01-04"]),
        (0.4, 1.7, "date", ["12:00", "1970-01-02", "12:00"]),
        (8.9, 10.2, "time", ["9:00", "9:30", "10:00"]),
        (0, 1e300, "date", []),
    ],
)
def test_date_ticks_fall_on_whole_units(low, high, unit, labels):
    assert list(date_ticks(low, high, unit, most=4).values()) == labels


def test_the_command_line_settles_doubts_for_the_window(qtbot, monkeypatch, tmp_path):
    (path := tmp_path / "sales.csv").write_text(SALES, encoding="utf-8")
    users = []
    monkeypatch.setattr(app, "run", lambda window: users.append(User(window)) or 0)
    assert main([str(path), "--decimal", ".", "--dates", "mdy", "--header", "yes"]) == 0
    [user] = users
    try:
        dialog = user.dialog(TableDialog)
        assert not dialog.question.isVisible()
        user.confirm(dialog.open_button)
        assert user.scene.train.as_rows()[1].tolist() == [19_725, 1.1]
    finally:
        user.leave()
