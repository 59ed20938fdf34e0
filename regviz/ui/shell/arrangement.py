"""Where in the window each place is, and how much room it gets until the user drags a divider.

The main divider splits the room into two groups, which are columns or rows. A group holds one or two places,
with a divider of its own between them. The dividers are named "main", "first" and "second".
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.ui.shell.workspaces import PANELS, picked_panels, places_of, shown_panels

# The width of a plot of the points, as a share of the width that it divides with a large panel.
_NARROW = 0.395
# At this height, in pixels, the geometry panel has a plot of 400 pixels.
_GEOMETRY_HEIGHT = 524
# The controls of the Points panel need this width.
_LEAST_COLUMN_WIDTH = 405
_LEAST_STRIP_HEIGHT = 150
# The named bars of a table need more height than the tiles of a plane.
_LEAST_TABLE_STRIP_HEIGHT = 235
_MOST_STRIP_SHARE = 0.3
# In less room than this, in pixels, panels stand in one row, and in less width only one is shown.
_LEAST_HEIGHT_FOR_TWO_ROWS = 520
_LEAST_WIDTH_FOR_TWO = 740
_LEAST_ROW_SHARE = 0.46
MOST_PANELS = 4
_GEOMETRY = "geometry"
_STRIP = "lift"


@dataclass(frozen=True)
class Arrangement:
    """`groups` holds the numbers of the places in each of the two groups, of which the second may be empty.

    `main`, `first` and `second` are the positions of the dividers, as fractions. With `has_strip`, the last
    place is a strip that takes what height the place above it can spare, and `second` does not apply.
    """

    in_columns: bool
    groups: tuple[tuple[int, ...], tuple[int, ...]]
    main: float = 0.5
    first: float = 0.5
    second: float = 0.5
    has_strip: bool = False
    least_strip_height: int = _LEAST_STRIP_HEIGHT

    def dividers(self, width: int, height: int) -> dict[str, float]:
        """Return the position of each divider, in a room of this size in pixels."""
        second = self.second
        if self.has_strip and height > self.least_strip_height:
            spare = min(height - _GEOMETRY_HEIGHT, _MOST_STRIP_SHARE * height)
            second = 1 - max(spare, self.least_strip_height) / height
        main = self.main
        if self.in_columns and width > 2 * _LEAST_COLUMN_WIDTH:
            main = max(main, _LEAST_COLUMN_WIDTH / width)
        return {"main": main, "first": self.first, "second": second}


def arrangement_of(scene: Scene, view: View) -> Arrangement:
    """Return the arrangement of the places that this view shows."""
    if picked_panels(scene, view) or len(places_of(view)) == 1:
        return _for_lesson(shown_panels(scene, view))
    if len(places_of(view)) == 4:
        return Arrangement(
            in_columns=True,
            groups=((0, 1), (2, 3)),
            main=_NARROW,
            first=0.492,
            has_strip=True,
            least_strip_height=_LEAST_TABLE_STRIP_HEIGHT if scene.is_table else _LEAST_STRIP_HEIGHT,
        )
    return Arrangement(in_columns=False, groups=((0, 1), (2,)), first=0.45, main=0.49)


def panels_with_room(width: int, height: int) -> int:
    """Return how many panels a room of this size in pixels can show without crushing them."""
    if width < _LEAST_WIDTH_FOR_TWO:
        return 1
    return 2 if height < _LEAST_HEIGHT_FOR_TWO_ROWS else MOST_PANELS


def most_important(names: list[str], count: int, view: View) -> list[int]:
    """Return the numbers of the `count` places to keep, when there is no room for all the named panels."""
    order = list(range(len(names)))
    if len(names) == 3 and not view.picked:
        # A workspace's main chart is its last, which is the wide one.
        order = [0, 2, 1]

    def rank(place: int) -> tuple[bool, bool, bool]:
        name = names[place]
        # The decision boundary shows the points too, and can edit them.
        return name != view.highlight, name == "points" and "boundary" in names, name == _STRIP

    return sorted(sorted(order, key=rank)[:count])


def row_of_places(names: list[str], places: list[int]) -> Arrangement:
    """Return the arrangement that shows only these one or two places, side by side."""
    row = _for_lesson([names[place] for place in places])
    main = min(max(row.main, _LEAST_ROW_SHARE), 1 - _LEAST_ROW_SHARE)
    return replace(row, groups=(tuple(places[:1]), tuple(places[1:])), main=main)


def _for_lesson(names: list[str]) -> Arrangement:
    """Return an arrangement of one to four panels, in which the geometry is the largest if it is there."""
    places = tuple(range(len(names)))
    if len(names) == 1:
        return Arrangement(in_columns=True, groups=(places, ()))
    if len(names) == 2:
        left, right = (PANELS[name].width_share for name in names)
        return Arrangement(in_columns=True, groups=((0,), (1,)), main=left / (left + right))
    if _GEOMETRY not in names:
        top_share = 1 - _MOST_STRIP_SHARE if names[2:] == [_STRIP] else 0.5
        return Arrangement(in_columns=False, groups=(places[:2], places[2:]), main=top_share)
    geometry = names.index(_GEOMETRY)
    others = sorted((place for place in places if place != geometry), key=lambda at: names[at] == _STRIP)
    return Arrangement(
        in_columns=True,
        groups=((others[0], others[1]), (geometry, *others[2:])),
        main=_NARROW,
        second=0.58,
        has_strip=_STRIP in names,
    )
