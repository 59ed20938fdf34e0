"""The solver for the hinge loss, max(0, 1 − y·f). Its kink rules out Newton's method. Start at `solver`."""
