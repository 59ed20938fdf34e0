"""Choosing λ: paths, validation, and the price of the budget."""
