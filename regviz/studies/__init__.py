"""What the panels draw, as pure functions."""
