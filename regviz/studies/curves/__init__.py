"""What the panels for curves draw: bases, nested hypothesis sets and beliefs."""
