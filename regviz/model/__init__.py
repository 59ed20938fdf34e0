"""`SolverModel`, which holds the window's state, and its parts. This package uses Qt, but no widgets."""
