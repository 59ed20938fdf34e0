"""Lessons in the window: playing them, writing them, and printing them."""
