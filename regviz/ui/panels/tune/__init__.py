"""The panels of the Tune workspace."""
