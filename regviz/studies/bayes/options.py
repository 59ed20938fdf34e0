"""The options of the panels in the Bayes workspace."""

from regviz.scene.options import MOST_SEED, Option
from regviz.studies.bayes.ratings import LAMS

SOURCE = Option("draws.source", "posterior", choices=("prior", "posterior"))
DRAWS_SEED = Option("draws.seed", 0, limits=(0, MOST_SEED))

CLOSE_UP = Option("posterior.close_up", False)
# Above 0, the plane shows weights up to this size, so that a lesson can compare pictures on one scale.
REACH = Option("posterior.reach", 0.0, limits=(0.0, 1e6))

LAM = Option("ratings.lam", 0.012, limits=(float(LAMS[0]), float(LAMS[-1])))
RATINGS_SEED = Option("ratings.seed", 4, limits=(0, MOST_SEED))
REVEAL = Option("ratings.reveal", False)

LEAST_STRETCH = 0.4
MOST_STRETCH = 2.5
PRODUCT = Option("valley.product", 1.0, limits=(0.2, 2))
STRETCH = Option("valley.stretch", 2.0, limits=(LEAST_STRETCH, MOST_STRETCH))
