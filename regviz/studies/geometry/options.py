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

# The one-weight problem has a λ of its own. Its plain weight z is the best weight with no penalty.
LARGEST_PLAIN_WEIGHT = 2.0
SHRINKAGE_LAM = Option("shrinkage.lam", 1.0, limits=(0, 3))
PLAIN_WEIGHT = Option("shrinkage.z", 1.5, limits=(-LARGEST_PLAIN_WEIGHT, LARGEST_PLAIN_WEIGHT))
