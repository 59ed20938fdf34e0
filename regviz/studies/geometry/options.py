"""The options of the panels that show the plane of weights."""

from regviz.scene.options import Option

# This value of p stands for ∞, which a scene file cannot hold.
INFINITE = 32.0
P = Option("balls.p", 0.5, limits=(0.25, INFINITE))
CHORD = Option("balls.chord", True)

COUNT = Option("zeros.count", 300, limits=(10, 1000))
SEED = Option("zeros.seed", 0, limits=(0, 9999))

# The camera's angles, in degrees.
TURN = Option("surface.turn", 20.0, limits=(-180, 180))
TILT = Option("surface.tilt", 23.0, limits=(0, 90))
