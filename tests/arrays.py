"""Points in the forms that tests compute with."""

from regviz.scene.points import Points
from regviz.scene.scene import Scene


def arrays(points):
    """Return the inputs and the targets, with a single input as a flat array."""
    return points.inputs[:, 0] if points.input_count == 1 else points.inputs, points.targets


def stretched(scene, factors):
    """Return a scene of the training points alone, with their plotted positions multiplied by `factors`."""
    return with_positions(scene, scene.positions(scene.train) * factors)


def with_positions(scene, xy):
    """Return a scene of the training points alone, moved to these plotted positions."""
    points = Points.of_curve(*xy.T) if scene.input_count == 1 else Points(xy, scene.train.targets)
    return Scene.of(points, scene.settings, scene.task)
