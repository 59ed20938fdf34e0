"""The hinge loss, whose kink needs a solver of its own."""
