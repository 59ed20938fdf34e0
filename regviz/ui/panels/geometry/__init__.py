"""Panels about the constraint region and the contours of the loss."""
