"""Figures and numbers on their way out."""
