"""The panels of the Bayes workspace."""
