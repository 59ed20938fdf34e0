"""The panel in which points are placed and edited."""
