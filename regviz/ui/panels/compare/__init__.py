"""Several fits of the same points, side by side."""
