"""`regviz render --compare`: the view of the Compare panel that the option asks for."""

from __future__ import annotations

from dataclasses import replace

from regviz.core.text import InputError, Text
from regviz.scene.conventions import CONVENTION
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.compare.options import SETTINGS, VALUES, VARY
from regviz.studies.compare.variants import parse_values, variants


def comparing(view: View, scene: Scene, argument: str) -> View:
    """Return the view with the options for an argument such as "lambda=0,1,100", or raise InputError."""
    name, _, values = argument.partition("=")
    vary = name.strip().lower()
    if vary not in SETTINGS:
        raise InputError(Text("--compare takes lambda=, budget=, degree= or penalty=, as in lambda=0,1,100."))
    if values:
        settings = variants(scene, vary, parse_values(vary, values), CONVENTION.read(view.options))
        if (
            vary == "penalty"
            and not scene.settings.regularized
            and any(each.regularized for each in settings)
        ):
            raise InputError(Text("To compare penalties, also give --lambda or --budget."))
    return replace(view, options={**view.options, VARY.name: vary, VALUES.name: values})
