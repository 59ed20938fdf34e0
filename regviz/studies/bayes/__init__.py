"""Regularization read as a prior: densities, draws, and products of weights."""
