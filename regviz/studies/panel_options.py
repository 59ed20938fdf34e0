"""The registry of every panel's options, in which lessons look up the names that they use.

To add an option, declare it in the `options.py` of its feature. A new `options.py` must be listed here.
"""

from __future__ import annotations

from typing import Any

from regviz.scene import conventions, snapshot
from regviz.scene.options import Option, details_option
from regviz.studies.bayes import options as bayes
from regviz.studies.boundary import options as boundary
from regviz.studies.compare import options as compare
from regviz.studies.curves import options as curves
from regviz.studies.generalize import options as generalize
from regviz.studies.geometry import options as geometry
from regviz.studies.lift import options as lift
from regviz.studies.table import options as table
from regviz.studies.train import options as train
from regviz.studies.tune import options as tune
from regviz.studies.workspaces import HOME_WORKSPACES

_MODULES = (
    bayes,
    boundary,
    compare,
    conventions,
    curves,
    generalize,
    geometry,
    lift,
    snapshot,
    table,
    train,
    tune,
)

OPTIONS: dict[str, Option[Any]] = {
    value.name: value for module in _MODULES for value in vars(module).values() if isinstance(value, Option)
}
OPTIONS.update({option.name: option for option in map(details_option, HOME_WORKSPACES)})
