"""The options of the panels that need a curve."""

from regviz.scene.options import Option
from regviz.studies.curves.nested import DEGREE, LOW_DEGREE

INPUTS = Option("basis.inputs", "scaled", choices=("scaled", "raw", "wide"))

BUDGET_LIMITS = (1e-3, 1e9)
CHAIN = Option("nested.chain", "terms", choices=("terms", "budget"))
COUNT = Option("nested.count", LOW_DEGREE + 1, limits=(LOW_DEGREE + 1, DEGREE))
SMALL_BUDGET = Option("nested.small", 0.1, limits=BUDGET_LIMITS)
LARGE_BUDGET = Option("nested.large", 10.0, limits=BUDGET_LIMITS)
