"""The solver for the L0 penalty, which searches for the best subset of the columns. Start at `search`."""
