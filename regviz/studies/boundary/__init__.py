"""The decision boundary, and the same fit in other conventions."""
