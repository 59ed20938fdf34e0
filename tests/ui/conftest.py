import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from regviz.ui.shell.language import set_language
from tests.ui.driver import User


@pytest.fixture(autouse=True)
def nothing_leaks(qapp):
    """Fail a test that leaves a widget undeleted, or a thread that would hold up the program's exit."""
    threads, widgets = set(threading.enumerate()), set(QApplication.topLevelWidgets())
    yield
    # Twice, since deleting one widget may schedule another for deletion.
    for _ in range(2):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert [thread for thread in set(threading.enumerate()) - threads if not thread.daemon] == []
    assert set(QApplication.topLevelWidgets()) - widgets == set()


@pytest.fixture
def start(qtbot):
    """Return a function that opens a window and returns its `User`. A fault on a worker fails the test."""
    users = []

    def start(scene=None, view=None, **options):
        users.append(User.at_new_window(scene, view, **options))
        return users[-1]

    yield start
    faults = [fault for user in users for fault in user.faults]
    for user in users:
        user.leave()
    set_language("en")
    assert faults == []


@pytest.fixture
def user(start):
    """A user at a window on `clean_moons`."""
    return start()
