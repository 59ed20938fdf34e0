import pytest
from PySide6.QtWidgets import QApplication

from regviz.ui.shell.language import set_language
from tests.ui.driver import User


@pytest.fixture
def start(qtbot):
    """Opens windows. Afterwards none may have reported a fault, or leave a widget behind."""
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
    assert [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()] == []


@pytest.fixture
def user(start):
    return start()
