"""MATLAB and NumPy files."""

import tracemalloc

import numpy as np
import pytest
from scipy.sparse import csc_matrix

from regviz.core.text import InputError
from regviz.files.loading import TableRequest, extract_with_test, load_table
from regviz.files.tables import parse_table
from tests.files.tables.helpers import choose, load, mat, npy, npz, written, zipped

X = np.array([[1.125, 2.0], [2.5, 3.0], [3.0, 1.0], [4.0, 4.5], [2.0, 2.5]])
Y = np.array([1, 0, 1, 0, 1])
ROWS = np.column_stack([X, 2 * Y - 1]).tolist()
NAMES = np.where(Y, "yes", "no")
FORMS = {
    "one array": lambda: npy(np.column_stack([X, Y])),
    "one array, transposed": lambda: npy(np.vstack([X.T, Y]).astype(">f4")),
    "fields": lambda: npy(np.rec.fromarrays([*X.T, NAMES], names="a,b,kind")),
    "X and y": lambda: npz(y=Y.astype(bool), X=X),
    "unnamed": lambda: written(lambda file: np.savez(file, X, Y)),
    "three vectors": lambda: npz(x=X[:, 0], y=X[:, 1], z=Y),
    "scikit-learn": lambda: npz(data=X, target=Y, feature_names=np.array(["a", "b"])),
    "MATLAB": lambda: mat(y=Y[:, None].astype(np.uint8), X=X, note="text", count=5),
    "MATLAB, points in columns": lambda: mat(X=X.T, Y=Y[None]),
    "MATLAB struct": lambda: mat(data={"X": X, "y": Y}),
    "MATLAB sparse": lambda: mat(X=csc_matrix(X), y=Y),
    "MATLAB cell of names": lambda: mat(meas=X, species=NAMES.astype(object)),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_read_alike(form):
    assert load(FORMS[form]()).points.as_rows().tolist() == ROWS


@pytest.mark.parametrize("write", [mat, npz])
@pytest.mark.parametrize("names", ["X y Xtest ytest Xval yval", "X_train y_train X_test y_test X_val y_val"])
def test_the_test_arrays_are_the_test_set_and_others_are_sheets(write, names):
    x, y = X.T
    data = write(**dict(zip(names.split(), [x, y, x[:3], y[:3], x[1:], y[1:]], strict=True)))
    table = parse_table(data)
    dataset = extract_with_test(table, choose(table))
    assert (dataset.points.as_rows().tolist(), dataset.test.points.as_rows().tolist()) == (
        X.tolist(),
        X[:3].tolist(),
    )
    assert load(data, sheet=names.split()[4]).points.as_rows().tolist() == X[1:].tolist()


def test_the_window_opens_arrays_with_their_test_set_unasked(tmp_path):
    (path := tmp_path / "data.mat").write_bytes(mat(X=X, y=Y, Xtest=X[:2] + 1, ytest=Y[:2]))
    assert load_table(TableRequest(path)).dataset.test.points.targets.tolist() == [1, -1]


def header_only(shape):
    header = {"descr": "<f8", "fortran_order": False, "shape": shape}
    return written(lambda file: np.lib.format.write_array_header_1_0(file, header))


REFUSED = {
    "pickled": lambda: npy(np.array([[1, None], [2, 3]], dtype=object)),
    "pickled Python": lambda: npz(X=X, y=Y.astype(object)),
    "Unpacked": lambda: header_only((10**9, 3)),
    "Unpacked, the": lambda: zipped({"X.npy": header_only((10**9, 3))}),
    "spans 50,000 rows by 9,000": lambda: mat(X=csc_matrix((50_000, 9000))),
    "100,000 rows": lambda: npy(np.zeros((100_001, 3), np.uint8)),
    "limit is 16,384": lambda: npy(np.zeros((10, 20_000), np.uint8)),
    "no arrays": lambda: npy(np.zeros((3, 3, 3))),
    "damaged": lambda: npy(X)[:-9],
    "is damaged": lambda: mat(X=X, y=Y)[:-9],
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals_name_the_cause(message):
    with pytest.raises(InputError, match=message):
        load(REFUSED[message]())


@pytest.mark.parametrize("write", [mat, npz])
def test_a_file_that_unpacks_to_too_much_is_refused_before_the_memory_is_spent(write):
    data = write(X=np.zeros((70_000, 100)))
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=r"Unpacked.*50 MB"):
            load(data)
        assert tracemalloc.get_traced_memory()[1] < 15 * 2**20
    finally:
        tracemalloc.stop()
