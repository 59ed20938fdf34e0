"""See and teach regularization."""

__version__ = "0.1.0"
