"""The computations of the Train workspace: gradient descent, runaway weights and calibration."""
