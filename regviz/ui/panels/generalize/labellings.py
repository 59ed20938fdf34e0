"""A grid of small pictures, one for each labelling of a few points."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import BLUE, RED
from regviz.studies.generalize.shatter import PICTURE_RADIUS, Labelling, Shattering
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.plotting.symbols import class_symbol
from regviz.ui.widgets.painting import draw_box
from regviz.ui.widgets.theme import LINE, TITLE, colour, pen

_PICTURE = Bounds(-PICTURE_RADIUS, PICTURE_RADIUS, -PICTURE_RADIUS, PICTURE_RADIUS)
# Each picture has a cell of size 1 on the chart, with this margin inside it.
_MARGIN = 0.03
_CROSS = 0.56 * np.array([[-1, -1], [1, 1], [np.nan, np.nan], [-1, 1], [1, -1]])


def show_labellings(chart: Chart, shattering: Shattering) -> None:
    """Add the pictures to a chart with equal axes, in a grid that suits its shape."""
    columns = _column_count(shattering.total, chart.area_size())
    chart.add_marks(partial(_draw_grid, shattering, columns))
    chart.show_range((0, columns), (-shattering.total / columns, 0), exact=True)


def _column_count(count: int, size: Size) -> int:
    """Return the number of columns that gives the largest pictures, with every row full."""
    divisors = (columns for columns in range(1, count + 1) if count % columns == 0)
    return max(divisors, key=lambda columns: min(size[0] / columns, size[1] / math.ceil(count / columns)))


def _draw_grid(shattering: Shattering, columns: int, canvas: Canvas) -> None:
    for index, labelling in enumerate(shattering.labellings):
        row, column = divmod(index, columns)
        cell = Bounds(column + _MARGIN, column + 1 - _MARGIN, -row - 1 + _MARGIN, -row - _MARGIN)
        pixel_map = PixelMap(canvas.map.rectangle(cell).normalized(), _PICTURE)
        _draw_picture(Canvas(canvas.painter, pixel_map, canvas.theme), shattering, labelling)


def _draw_picture(canvas: Canvas, shattering: Shattering, labelling: Labelling) -> None:
    theme, box = canvas.theme, canvas.map.area
    if labelling.red is not None and labelling.line is not None:
        canvas.box(_PICTURE, colour(theme.blue_shade))
        if len(labelling.red):
            canvas.fill(labelling.red.clip(-PICTURE_RADIUS, PICTURE_RADIUS), colour(theme.red_shade))
        canvas.line(labelling.line, pen(theme.text, LINE))
    elif labelling.separable is False:
        canvas.line(_CROSS, pen(theme.text, min(max(2.0, box.width() / 22), 6.0)))
        draw_box(canvas.painter, box, None, theme.text, radius=0)
    else:
        draw_box(canvas.painter, box, theme.sunken, radius=0)
        canvas.label((0, 0), "✓" if labelling.separable else "?", theme.text, (0, 0), size=TITLE, bold=True)
    radius = round(min(max(box.width() / 14, 2.8), 7))
    for label in (BLUE, RED):
        canvas.symbols(shattering.positions[labelling.labels == label], class_symbol(theme, label, radius))
