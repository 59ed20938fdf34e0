"""The panels of the Generalize workspace."""
