"""The numerical core: regularized linear models on polynomial features. It knows nothing of Qt.

There are N points x with targets y. Each input is scaled to u, of about unit size, and lifted to polynomial
features φ(u). The model's score is f = b + w·φ(u), and E is the mean of loss(y, f). Every fit
solves one of

    minimise E + λ·Ω(w)                  the penalty form, given `lam`
    minimise E subject to Ω(w) ≤ C       the budget form, given `budget`; λ is then the Lagrange multiplier

`fit.fit` is the entry point. `preparation` turns its arguments into a `problem.Problem`, one of the `solvers`
solves that, and the caller gets a `result.Fit`. `path` and `validation` do the same for many values of λ.
"""
