"""The panels that only a curve has."""
