"""The window and all that it shows."""
