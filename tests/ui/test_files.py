import os
import signal
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

from regviz.files.scenes import encode_scene, read_scene
from regviz.model.document import Document
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.ui.shell.dialogs.table import TableDialog
from tests.scenes import clean_moons
from tests.ui.driver import LEFT, PLAIN, wait_until

EXAMS = "id;hours (h);<b>mark</b>;passed\n1;2,5;40;no\n2;7,5;80;yes\n3;;55;no\n4;6;65;YES\n5;3;70;no\n"
FLOWERS = "length,width,height,kind\n1.5,2,3,a\n2.5,1,4,b\n3.5,3,1,c\n1.1,4,2,a\n2.2,5,5,b\n3.3,1,7,c\n"


@pytest.fixture
def write(tmp_path):
    def write(text, name="table.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def open_file(user, path, action="open"):
    user.menu(action)
    user.name_file(path)


def make_a_change(user):
    user.click(user.editor, (1.6, 1.05))
    assert user.window.isWindowModified()


class TestTables:
    def test_a_table_brings_its_names_and_counts_what_it_left_out(self, user, write):
        open_file(user, write(EXAMS))
        assert user.settle().scale == ((2.5, 7.5), (40, 80))
        assert user.scene.train.targets.tolist() == [-1, 1, 1, -1]
        assert (user.editor.x_axis.title, user.editor.y_axis.title) == ("hours (h)", "<b>mark</b>")
        assert user.editor.bounds().contains(user.scene.train.inputs).all()
        assert "missing value: 1" in user.message
        user.move(user.editor, user.editor.position_of(0))
        user.editor.grab()
        assert user.editor.describe(user.scene, user.model.selection.hovered)[0] == "no (2.5, 40)"
        assert user.window.windowTitle().startswith("table.csv")

    def test_an_open_choice_gets_a_preview(self, user, write):
        open_file(user, write(FLOWERS))
        dialog = user.dialog(TableDialog)
        assert len(dialog.dataset.points) == 4
        user.choose(dialog.columns.y_column, dialog.columns.x_column.value)
        assert not dialog.open_button.isEnabled()
        user.choose(dialog.columns.y_column, 2)
        user.choose(dialog.columns.red, "c")
        user.choose(dialog.columns.blue, None)
        assert user.scene == clean_moons()
        user.confirm(dialog.open_button)
        assert user.scene.axis_names == ("length", "height")
        assert user.scene.train.targets.tolist() == [-1, -1, 1] * 2

    def test_a_second_file_is_the_test_set(self, user, write):
        open_file(user, write(EXAMS))
        open_file(user, write("passed,<b>mark</b>,hours (h)\nno,50,1\nno,45,2\n", "test.csv"), "test")
        assert user.scene.test.inputs.tolist() == [[1, 50], [2, 45]]
        assert user.scene.test.targets.tolist() == [-1, -1]
        assert (len(user.scene.train), user.model.view.show_test) == (4, True)

    def test_a_failed_load_names_the_row_and_keeps_the_scene(self, user, write):
        open_file(user, write("x,y,c\n1,2,0\n3,4,1\n5,six,0\n7,8,1\n9,1,0\n"))
        assert "Row 4" in user.message
        assert user.scene == clean_moons()

    def test_pasting_can_be_undone(self, user):
        QGuiApplication.clipboard().setText("1\t2\tred\n3\t5\tblue\n2\t2\tRed\n")
        user.keys("Ctrl+V")
        assert user.scene.train.targets.tolist() == [1, -1, 1]
        user.keys("Ctrl+Z")
        assert user.scene == clean_moons()

    def test_a_dropped_file_opens_and_is_never_moved(self, user, write):
        offer = QMimeData()
        offer.setUrls([QUrl.fromLocalFile(write(EXAMS))])
        actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
        QApplication.sendEvent(user.window, QDragEnterEvent(QPointF(500, 200), actions, offer, LEFT, PLAIN))
        QApplication.sendEvent(
            user.window, drop := QDropEvent(QPointF(500, 200), actions, offer, LEFT, PLAIN)
        )
        assert len(user.scene.train) == 4
        assert drop.dropAction() == Qt.DropAction.CopyAction

    def test_a_large_table_is_read_behind_the_window(self, user, write):
        rows = np.random.default_rng(0).normal(size=(5000, 2))
        open_file(user, write("".join(f"{x},{y},{int(x > y)}\n" for x, y in rows)))
        assert "Reading" in user.message
        wait_until(lambda: len(user.scene.train) == 5000)
        assert np.array_equal(user.scene.train.inputs, rows)
        assert user.message == ""

    def test_saving_never_writes_over_the_table(self, user, write, tmp_path):
        open_file(user, table := write(EXAMS))
        user.keys("Ctrl+S")
        user.name_file(tmp_path / "exams")
        assert table.read_text(encoding="utf-8") == EXAMS
        assert read_scene(tmp_path / "exams.regviz")[0] == user.scene


class TestScenes:
    def test_a_saved_scene_gives_the_same_fit_and_view(self, start, tmp_path):
        user = start()
        make_a_change(user)
        user.wheel(user.editor, (0, 0), 2)
        user.type(user.controls.budget.field, "3")
        fit = user.settle()
        user.keys("Ctrl+S")
        user.name_file(tmp_path / "课 1.regviz")
        assert not user.window.isWindowModified()

        other = start(Scene())
        other.window.menus.recent.aboutToShow.emit()
        other.window.menus.recent.actions()[0].trigger()
        assert other.settle().weights == pytest.approx(fit.weights, abs=1e-4)
        assert (other.scene, other.model.view) == (user.scene, user.model.view)
        assert not other.window.isWindowModified()

    def test_unsaved_work_is_asked_about(self, user, tmp_path):
        make_a_change(user)
        scene = user.scene
        user.keys("Ctrl+N")
        user.answer("Cancel")
        assert user.scene is scene
        user.keys("Ctrl+N")
        user.answer("Save")
        user.name_file(tmp_path / "kept.regviz")
        assert read_scene(tmp_path / "kept.regviz")[0] == scene
        assert user.scene.point_count == 0

    def test_a_file_that_changed_on_disk_is_overwritten_only_on_request(self, start, tmp_path):
        user, other = start(), start(Scene())
        user.window.save(path := tmp_path / "shared.regviz")
        path.touch()
        user.menu("save")
        assert not user.has_dialog()
        other.window.save(path)
        user.menu("save")
        user.answer("Cancel")
        assert read_scene(path)[0] == Scene()
        user.menu("save")
        user.answer("Overwrite")
        assert read_scene(path)[0] == user.scene

        other.window.configure(degree=2)
        other.menu("quit")
        other.answer("Save")
        other.answer("Save as…")
        other.name_file(tmp_path / "other")
        assert [read_scene(each)[0] for each in (path, tmp_path / "other.regviz")] == [
            user.scene,
            other.scene,
        ]
        assert not other.window.isVisible()

    def test_a_new_scene_is_offered_a_name_that_is_not_in_use(self, user, tmp_path):
        user.window.save(tmp_path / "regviz.regviz")
        user.keys("Ctrl+N")
        user.keys("Ctrl+S")
        user.accept_suggested_name()
        assert read_scene(tmp_path / "regviz.regviz")[0] == clean_moons()
        assert read_scene(tmp_path / "regviz (2).regviz")[0] == user.scene

    def test_no_file_is_written_that_would_not_open(self, tmp_path, qapp):
        model = SolverModel(clean_moons(), View(bounds=Bounds(0, 0, 0, 0)), processes=False)
        document, path = Document(model), tmp_path / "scene.regviz"
        document.save(path)
        model.restore(model.scene.added([np.nan, 0], 1, as_test=False))
        with pytest.raises(ValueError, match="could not be opened again"):
            document.save(path)
        model.close()
        assert read_scene(path)[0] == clean_moons()

    def test_quitting_asks_too(self, user, own_home):
        make_a_change(user)
        user.keys("Ctrl+Q")
        assert user.window.isVisible()
        user.answer("Don't save")
        assert not user.window.isVisible()
        assert not list(own_home.glob("autosave/*"))

    @pytest.mark.skipif(os.name != "posix", reason="a file size limit stands in for a full disk")
    def test_a_full_disk_keeps_the_old_file_and_the_work(self, user, tmp_path):
        import resource

        user.window.files.document.save(path := tmp_path / "scene.regviz")
        old = path.read_bytes()
        make_a_change(user)
        limits, handler = (
            resource.getrlimit(resource.RLIMIT_FSIZE),
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN),
        )
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(old) - 10, limits[1]))
        try:
            user.keys("Ctrl+N")
            user.answer("Save")
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
            signal.signal(signal.SIGXFSZ, handler)
        assert "could not be written" in user.message
        assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, old)]
        assert (len(user.scene.train), user.window.isWindowModified()) == (121, True)


class TestAutosave:
    WORK_AND_WAIT = """
import sys, regviz
from PySide6.QtWidgets import QApplication
window = regviz.show([[0, 0], [1, 1], [2, 0]], [0, 1, 0])
window.model.set_strength("lam", float(sys.argv[1]))
QApplication.exec()
"""

    def test_killed_work_is_offered_and_living_work_is_not(self, user, own_home):
        command = [sys.executable, "-c", self.WORK_AND_WAIT]
        killed, living = (subprocess.Popen([*command, lam]) for lam in ("0.25", "0.5"))
        try:
            wait_until(lambda: len(list(own_home.glob("autosave/*.regviz"))) == 2)
            user.window.files.offer_recovery()
            assert user.message == ""
            killed.kill()
            killed.wait()
            user.window.files.offer_recovery()
            user.click(user.window.banners.shown[0].buttons["Restore it"])
        finally:
            for process in (killed, living):
                process.kill()
                process.wait()
        assert (user.settle().lam, len(user.scene.train)) == (0.25, 3)
        assert user.window.isWindowModified()
        assert user.message == ""

    def test_an_ignored_offer_stays_and_a_discarded_one_goes(self, start, own_home):
        first = start()
        make_a_change(first)
        first.window.close()
        second = start()
        second.window.files.offer_recovery()
        second.window.close()
        third = start()
        third.window.files.offer_recovery()
        [copy] = own_home.glob("autosave/*.regviz")
        assert read_scene(copy)[0] == first.scene
        third.click(third.window.banners.shown[0].buttons["Discard it"])
        assert (copy.exists(), list(third.window.banners.shown[0].buttons)) == (True, ["Restore it"])
        third.window.close()
        assert not list(own_home.glob("autosave/*"))

    def test_a_damaged_copy_stays_and_hides_no_other(self, user, own_home):
        (folder := own_home / "autosave").mkdir()
        (older := folder / "older.regviz").write_bytes(encode_scene(Scene(), View()))
        os.utime(older, (1e9, 1e9))
        (folder / "damaged.regviz").write_text("{")
        user.window.files.offer_recovery()
        for _ in range(2):
            [offer] = [banner for banner in user.window.banners.shown if banner.buttons]
            user.click(offer.buttons["Restore it"])
        assert user.scene == Scene()
        user.window.close()
        assert (folder / "damaged.regviz").read_text() == "{"

    def test_undoing_back_to_the_saved_scene_leaves_nothing_to_save(self, user):
        make_a_change(user)
        user.keys("Ctrl+Z")
        assert not user.window.isWindowModified()
