"""`--convention`: the options of a command line whose λ is stated as a course or a library states it."""

from __future__ import annotations

import sys
from argparse import Namespace
from dataclasses import replace
from typing import Any

from regviz.commands.options import fit_options
from regviz.core.text import InputError, Text
from regviz.scene.conventions import (
    CONVENTION,
    CONVENTIONS,
    OWN,
    lambda_unit,
    standardizes,
    undefined_message,
)
from regviz.scene.scene import Scene
from regviz.scene.view import View, with_home_bounds


def converted_fit_options(arguments: Namespace, scene: Scene) -> dict[str, Any]:
    """Return the keywords of `regviz.fit` that were given, with λ converted to ours for this scene.

    Raise InputError if the convention has no such loss and penalty. If its source would pose the problem
    differently in another way, print a note to stderr.
    """
    options, convention = fit_options(arguments), arguments.convention
    if convention in (None, OWN):
        return options
    posed = scene.with_fit_options(**{**options, "lam": None if arguments.lam is None else 0.0})
    if (message := undefined_message(convention, posed)) is not None:
        raise InputError(message)
    source = CONVENTIONS[convention]
    if posed.is_scaled and arguments.scale is None and not standardizes(convention, posed):
        note = Text("{source} does not scale the inputs. For the same fit, add --scale none.")
        print(note.given(source=source.short_name), file=sys.stderr)
    if source.penalizes_intercept and not posed.settings.penalize_intercept:
        note = Text("{source} penalizes the intercept. For the same fit, add --penalize-intercept.")
        print(note.given(source=source.short_name), file=sys.stderr)
    if arguments.lam is not None:
        options["lam"] = lambda_unit(convention, posed).own(arguments.lam)
    return options


def with_convention(view: View | None, scene: Scene, arguments: Namespace) -> View | None:
    """Return the view in which λ is shown in the convention, if one was given."""
    if arguments.convention is None:
        return view
    view = view or with_home_bounds(View(), scene)
    return replace(view, options={**view.options, CONVENTION.name: arguments.convention})
