"""Panels about the decision boundary or the fitted curve."""
