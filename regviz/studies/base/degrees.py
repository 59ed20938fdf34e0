"""How far the studies that try every degree go."""

from __future__ import annotations

from dataclasses import replace

from regviz.scene.scene import Scene

# A table's terms multiply so quickly with the degree that a few more degrees would take minutes.
_HIGHEST_TABLE_DEGREE = 3
_MOST_TABLE_TERMS = 250


def highest_degree_to_try(scene: Scene) -> int:
    """Return the scene's highest degree. For a table it is a lower one, but never below the scene's own."""
    if not scene.is_table:
        return scene.max_degree
    degrees = range(2, _HIGHEST_TABLE_DEGREE + 1)
    quick = [each for each in degrees if replace(scene.lift, degree=each).term_count <= _MOST_TABLE_TERMS]
    return min(max(1, scene.settings.degree, *quick), scene.max_degree)
