"""What the further panels of the Explore workspace draw."""
