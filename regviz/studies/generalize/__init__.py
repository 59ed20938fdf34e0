"""How well fits do beyond their own points, and why."""
