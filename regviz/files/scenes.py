"""Scene files: a scene and its view as versioned JSON. docs/scenes.md describes the format."""

from __future__ import annotations

import codecs
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from regviz.core.checks import checked_choice, checked_scale
from regviz.core.features import IDENTITY_SCALE
from regviz.core.losses import LOSSES
from regviz.core.text import InputError, Text
from regviz.files.tables.messages import naming
from regviz.files.tables.reading import read_bytes
from regviz.scene.curves import MAX_ORDER
from regviz.scene.departure import without_departed_preset
from regviz.scene.generators import GENERATORS, MAX_COUNT, Recipe
from regviz.scene.points import MAX_POINTS, Points
from regviz.scene.prior_width import NOISE_OPTION, is_noise_variance
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import WEIGHTS_VIEW_LIMIT, View

SUFFIX = ".regviz"
VERSION = 2

# The deepest value is the file's view.plane_view.bounds.left.
_LEVELS = 4

_Column = Annotated[list[float], msgspec.Meta(max_length=MAX_POINTS)]
_Pair = tuple[float, float]


class _Stamp(msgspec.Struct):
    format: Literal["regviz"]
    version: Annotated[int, msgspec.Meta(ge=1)]


class _Points(msgspec.Struct, forbid_unknown_fields=True):
    x: _Column = []
    y: _Column = []
    label: _Column = []


class _File(_Stamp, forbid_unknown_fields=True):
    settings: Settings = Settings()
    recipe: Recipe | None = None
    scale: list[_Pair] = msgspec.field(default_factory=lambda: [*IDENTITY_SCALE])
    axis_names: tuple[str, str] = ("x₁", "x₂")
    class_names: tuple[str, str] | None = None
    view: View | None = None
    train: _Points = msgspec.field(default_factory=_Points)
    test: _Points = msgspec.field(default_factory=_Points)


def encode_scene(scene: Scene, view: View) -> bytes:
    """One line for each field, so that the settings can be read above the long lists of numbers."""
    train, test = (
        _Points(*np.vstack([each.xy.T, each.labels]).tolist()) for each in (scene.train, scene.test)
    )
    names = scene.axis_names, scene.class_names
    view = _with_usable_lens(view)
    file = _File("regviz", VERSION, scene.settings, scene.recipe, [*scene.scale], *names, view, train, test)
    fields = msgspec.structs.asdict(file).items()
    return b"{\n%s\n}\n" % b",\n".join(
        b'"%s": %s' % (name.encode(), msgspec.json.encode(v)) for name, v in fields
    )


def decode_scene(data: bytes) -> tuple[Scene, View | None]:
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        version = msgspec.json.decode(data, type=_Stamp).version
        if version > VERSION:
            raise InputError(
                Text(
                    "This scene is from a newer regviz: format version {version}, not {known}.",
                    version=version,
                    known=VERSION,
                )
            )
        file = _from_version_1(data) if version == 1 else msgspec.json.decode(data, type=_File)
    except RecursionError:
        message = Text(
            "This scene is damaged: it nests lists or objects far beyond the format's {limit} levels."
        )
        raise InputError(message.given(limit=_LEVELS)) from None
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise InputError(
            Text("This is not a regviz scene, or it is damaged: {cause}", cause=str(error))
        ) from None
    train, test = _points(file.train, "train"), _points(file.test, "test")
    _require(len(file.scale) in (1, 2), "scale")
    scale = checked_scale(file.scale, train.xy[:, : len(file.scale)])
    scene = Scene(train, test, scale, file.settings, file.recipe, file.axis_names, file.class_names)
    _check_settings(scene)
    _require(
        file.recipe is None or (_is_recipe(file.recipe) and file.recipe.is_curve == scene.is_curve), "recipe"
    )
    _require(file.view is None or _is_view(file.view), "view")
    # Earlier releases kept a preset however far the points had departed from it.
    return without_departed_preset(scene), file.view and _with_usable_lens(file.view)


def read_scene(
    path: Path, decode: Callable[[bytes], tuple[Scene, View | None]] = decode_scene
) -> tuple[Scene, View | None]:
    with naming(path.name):
        return decode(read_bytes(path))


def _from_version_1(data: bytes) -> _File:
    """Read version 1, in which some fields of the view have other names."""
    fields = msgspec.json.decode(data)
    if isinstance(view := fields.get("view"), dict):
        _rename(view, frame="bounds", lens="plane_view", knobs="options")
        _rename(view.get("plane_view"), frame="bounds", framed_by_user="moved_by_user")
    file = msgspec.convert(fields, _File)
    # It keeps the noise variance among the panels' options, where an impossible value is ignored.
    noise = None if file.view is None else file.view.options.pop(NOISE_OPTION, None)
    if noise is not None and is_noise_variance(noise):
        file.settings = replace(file.settings, noise_variance=float(noise))
    return file


def _rename(fields: Any, **new_names: str) -> None:
    if isinstance(fields, dict):
        fields.update({new: fields.pop(old) for old, new in new_names.items() if old in fields})


def _require(holds: bool, field: str) -> None:
    if not holds:
        raise InputError(Text("This scene is damaged: “{field}” holds an impossible value.", field=field))


def _points(columns: _Points, field: str) -> Points:
    """Returns the points, even those beyond `MAX_COORDINATE`, so that every saved scene opens."""
    _require(len(columns.x) == len(columns.y) == len(columns.label) and {*columns.label} <= {-1, 1}, field)
    return Points(np.column_stack([columns.x, columns.y]), np.array(columns.label, dtype=float))


def _check_settings(scene: Scene) -> None:
    """Also those that are only remembered."""
    settings = scene.settings
    checked_choice(settings.loss, LOSSES, "loss")
    _require(min(settings.off, default=0) >= 0, "off")
    _require(is_noise_variance(settings.noise_variance), "noise_variance")
    _require(0 <= settings.mix <= 1, "mix")
    scene.with_fit_options(belief=settings.belief, **scene.strength_option())


def _is_recipe(recipe: Recipe) -> bool:
    in_range = 1 <= recipe.count <= MAX_COUNT and 0 <= recipe.noise <= 1 and 0 <= recipe.flipped <= 1
    known = recipe.name in GENERATORS or recipe.is_curve
    return known and in_range and recipe.seed >= 0 and 0 <= recipe.order <= MAX_ORDER


def _is_view(view: View) -> bool:
    pair = view.plane_view.pair or ()
    return (
        view.bounds.is_proper
        and len(pair) == len(set(pair)) <= 2
        and min(pair, default=0) >= 0
        and (view.probe is None or 0 <= view.probe.stretch <= 2)
    )


def _with_usable_lens(view: View) -> View:
    """Returns the view without a frame or arrow scale that cannot be drawn. New ones are then chosen."""
    plane_view = view.plane_view
    if plane_view.bounds is not None and plane_view.bounds != plane_view.bounds.drawable(WEIGHTS_VIEW_LIMIT):
        plane_view = replace(plane_view, bounds=None, moved_by_user=False)
    if plane_view.arrow_scale is not None and not 0 < plane_view.arrow_scale < np.inf:
        plane_view = replace(plane_view, arrow_scale=None)
    return replace(view, plane_view=plane_view)
