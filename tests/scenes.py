"""The scene that most tests start from."""

from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings


def clean_moons():
    """Return 120 moons that degree 3 separates, with the default settings: L1 at λ = 0.005."""
    return Scene.generated(Recipe(seed=27), Settings())
