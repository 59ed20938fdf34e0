"""The frozen state of a window: the `Scene` that poses a fitting problem, and the `View` that shows it."""
