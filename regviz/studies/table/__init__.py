"""What the panels for tables of many columns draw."""
