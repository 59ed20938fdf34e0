"""The options of the panels in the Tune workspace. Those named "tune.…" are shared by several panels."""

from regviz.core.penalties import PENALTIES
from regviz.scene.options import MOST_SEED, Option
from regviz.studies.base.sweep import EACH_POINT, USUAL_FOLDS
from regviz.studies.tune.validation import MEASURES

# The least λ shown, as a power of ten. AUTOMATIC means the low end of the scene's own range.
AUTOMATIC = 0
LEAST_POWERS = range(-2, -13, -1)
LEAST = Option("tune.least", AUTOMATIC, choices=(AUTOMATIC, *LEAST_POWERS))
MEASURE = Option("tune.measure", "loss", choices=MEASURES)
FOLDS = Option("tune.folds", USUAL_FOLDS.number, choices=(2, 3, 5, 10, EACH_POINT))
SEED = Option("tune.seed", USUAL_FOLDS.seed, limits=(0, MOST_SEED))

HIGHEST = Option("map.highest", 10, limits=(2, 20))

AGAINST = Option("path.against", "lam", choices=("lam", "budget"))
PATH_SCALE = Option("path.scale", "linear", choices=("linear", "log"))
SHARES_SCALE = Option("shares.scale", "linear", choices=("linear", "log"))

# The settings of the pinned fit, with which the current fit is compared.
UNPINNED = ""
NO_PENALTY = "none"
SAME_DEGREE = -1
PIN = Option("shares.pin", UNPINNED, choices=(UNPINNED, NO_PENALTY, *PENALTIES))
PIN_HELD = Option("shares.pin_held", "lam", choices=("lam", "budget"))
PIN_STRENGTH = Option("shares.pin_strength", 0.005, limits=(0, 1e300))
PIN_MIX = Option("shares.pin_mix", 0.5, limits=(0, 1))
PIN_DEGREE = Option("shares.pin_degree", SAME_DEGREE, limits=(SAME_DEGREE, 20))
