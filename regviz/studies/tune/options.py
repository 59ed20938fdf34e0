"""The options of the panels in the Tune workspace. Those named "tune.…" are shared by several panels."""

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

SELECTION_SEED = Option("selection.seed", 0, limits=(0, MOST_SEED))

HIGHEST = Option("map.highest", 10, limits=(2, 20))

AGAINST = Option("path.against", "lam", choices=("lam", "budget"))
PATH_SCALE = Option("path.scale", "linear", choices=("linear", "log"))
MINMAX_VIEW = Option("minmax.view", "balance", choices=("balance", "saddle", "dual", "penalty"))
SHARES_SCALE = Option("shares.scale", "linear", choices=("linear", "log"))
