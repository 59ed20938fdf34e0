"""The solvers. Each takes a `Problem` and returns a `SolverResult`. Start reading at `dispatch`.

A result is `optimal` only if a duality gap proves it. Three habits recur in this package:

- Extreme input may overflow, so callers switch NumPy's warnings off and the solvers check their results.
  A test that is written `not a < b` is meant to be true for NaN.
- At 200 points, the overhead of a NumPy call costs more than its arithmetic. So the inner loops use the
  cheapest call, such as `x[x.argmin()]` for `x.min()` and `np.count_nonzero(mask)` for `mask.any()`.
- A fit with a moderate penalty uses NumPy alone, so that the first picture does not wait for SciPy.
"""
