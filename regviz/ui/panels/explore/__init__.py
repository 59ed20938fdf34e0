"""The further panels of the Explore workspace."""
