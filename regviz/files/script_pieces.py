"""Pieces of Python that scripts are put together from. They find `X` and `y` defined."""

NUMPY_LOSSES = {
    "squared": "(y - f) ** 2",
    "logistic": "np.logaddexp(0, -y * f)",
    "exponential": "np.exp(np.minimum(-y * f, 500))",
    "hinge": "np.maximum(0, 1 - y * f)",
}
CVXPY_LOSSES = {
    "squared": "cp.sum_squares(y - X @ w)",
    "logistic": "cp.sum(cp.logistic(-cp.multiply(y, X @ w)))",
    "exponential": "cp.sum(cp.exp(-cp.multiply(y, X @ w)))",
    "hinge": "cp.sum(cp.pos(1 - cp.multiply(y, X @ w)))",
}
# The square root of the loss's curvature, and its downward slope divided by that.
NEWTON_TERMS = {
    "logistic": "0.5 / np.cosh(half), y * np.exp(-half)",
    "exponential": "np.exp(-half), y * np.exp(-half)",
}

MEAN_LOSS = """\
def loss(f):
    return np.mean({loss})"""

LEAST_SQUARES = """\
def least_squares(A, b):
    size = np.abs(A).max(axis=0, initial=1e-300)
    return np.linalg.lstsq(A / size, b, rcond=1e-15)[0] / size"""

LASSO = '''\
def least_squares(A, b, price):
    """Minimise |A @ w - b|^2 / 2 + price @ |w|, through its dual: a non-negative least-squares problem."""
    size, length = np.abs(A).max(axis=0, initial=1e-300), np.linalg.norm(b) or 1
    both = np.hstack([A / size, -A / size])
    gain = (b @ both - np.tile(price / size, 2)) / length
    dual = nnls(np.vstack([both, gain]), np.append(0 * b, 1), maxiter=10**5)[0]
    return np.subtract(*np.split(dual, 2)) / (1 - gain @ dual) * length / size'''

SQUARED = '''\
def solve(X, ridge{parameter}):
    """Minimise the mean squared loss + ridge @ w**2{term}."""
    A = np.vstack([X, np.diag(np.sqrt(len(y) * ridge))])
    return least_squares(A, np.append(y, 0 * ridge){half_price})'''

NEWTON = '''\
def solve(X, ridge{parameter}):
    """Newton's method, in which each step is a least-squares problem."""

    def objective(w):
        return loss(X @ w) + ridge @ w**2{term}

    w = np.zeros(X.shape[1])
    for _ in range(500):
        half = np.clip(y * (X @ w) / 2, -30, 300)
        root, wanted = {terms}
        A = np.vstack([root[:, None] * X, np.diag(np.sqrt(2 * len(y) * ridge))])
        step = least_squares(A, np.append(root * (X @ w) + wanted, 0 * w){price}) - w
        share = next((0.5**k for k in range(30) if objective(w + 0.5**k * step) < objective(w)), 0)
        if not share:
            break
        w += share * step
    return w'''

LINEAR_PROGRAM = '''\
def solve(X, ridge):
    """Minimise the mean hinge loss, which needs no ridge to have an optimum."""
    if not X.size:
        return np.zeros(0)
    w = cp.Variable(X.shape[1])
    cp.Problem(cp.Minimize({loss})).solve(cp.CLARABEL)
    return w.value'''

LEAST_NORM = """\
# Many weights give these same scores. Take those with the least sum of squares.
flat = np.linalg.svd(np.linalg.qr(X, mode="r"))[2][np.linalg.matrix_rank(X) :].T
root = np.sqrt(gamma)
w -= flat @ np.linalg.lstsq(root[:, None] * flat, root * w, rcond=1e-12)[0]"""

ENUMERATION = """\
# Try every subset of the counted terms. Of equally good ones, the first and smallest wins.
subsets = [[{free}*terms] for k in range({sizes}) for terms in combinations(range({first}, X.shape[1]), k)]
fits = [solve(X[:, terms], ridge[terms]) for terms in subsets]
scores = (X[:, terms] @ v for terms, v in zip(subsets, fits))
costs = np.array([{cost} for f in scores]){price}
best = np.argmax(costs <= costs.min() + {tie})
w = np.zeros(X.shape[1])
w[subsets[best]] = fits[best]"""

CHOSEN_SUBSET = """\
# There are too many subsets to try here. These are the terms that regviz's search chose.
terms = {terms}
w = np.zeros(X.shape[1])
w[terms] = solve(X[:, terms], ridge[terms])"""
