"""The options of the panels in the Train workspace."""

from regviz.scene.options import Option
from regviz.studies.train.walk import LENGTHS

BINS = Option("calibration.bins", 7, limits=(2, 20))

COMPARE = Option("descent.compare", False)
STEP = Option("descent.step", 100, limits=(0, LENGTHS[-1]))
# The learning rate. 0 means that a safe one is chosen.
RATE = Option("descent.rate", 0.0, limits=(0, 1000))
LENGTH = Option("descent.length", LENGTHS[1], choices=LENGTHS)
HOLD_OUT = Option("descent.hold_out", True)

# The Odds panel shows log-odds up to this size.
LOG_ODDS_LIMIT = 6.0
PROBE = Option("odds.probe", 1.0, limits=(-LOG_ODDS_LIMIT, LOG_ODDS_LIMIT))

INDICATORS = Option("runaway.indicators", False)
LAMBDA = Option("runaway.lam", 0.001, limits=(1e-6, 1))
