"""Every reader gives a result or a one-line refusal. `python -m tests.fuzzing` tries many more files."""

import pytest

from tests.fuzzing.cases import is_accepted, kinds, mutated


@pytest.mark.parametrize("name", kinds())
def test_a_changed_file_is_read_or_refused(name, tmp_path):
    path = tmp_path / "file"

    def reads(data):
        path.write_bytes(data)
        return is_accepted(name, path)

    assert all(map(reads, kinds()[name].samples))
    assert {reads(mutated(name, seed)) for seed in range(60)} == {True, False}
