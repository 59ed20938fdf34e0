"""Every solver. `solve` chooses the one that suits a problem."""
