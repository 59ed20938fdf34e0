"""Features, losses, penalties, solvers and `fit`."""
