import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_user_breaks_nothing(start, tmp_path, seed):
    user = start(processes=True)
    monkey = Monkey(user, seed, tmp_path)
    for _ in range(300):
        monkey.act()
    monkey.check()
    monkey.undo_everything()
    assert user.faults == []
