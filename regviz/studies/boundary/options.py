"""The options of the Decision boundary panel."""

from regviz.scene.options import Option

RING_MISTAKES = Option("boundary.mistakes", True)
