"""The frozen Scene: points, their map and the settings."""
