"""The panels that take the place of those for a plane when the scene is a table."""
