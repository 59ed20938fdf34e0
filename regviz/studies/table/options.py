"""The options of the panels for tables."""

from regviz.scene.options import Option

SLICE = Option("boundary.slice", False)
UNITS = Option("lift.units", "scaled", choices=("scaled", "original"))
TRUTH = Option("lift.truth", True)
