"""See and teach regularization. `fit` solves a problem, and `show` opens the window on one."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from regviz.app import show
    from regviz.core.fit import Fit, fit
    from regviz.core.path import fit_path
    from regviz.core.validation import cross_validate

__version__ = "0.1.0"
__all__ = ["Fit", "cross_validate", "fit", "fit_path", "show"]

# The module of each public name. It is imported on first use, so that `fit` does not load Qt, and so that
# the command line can limit NumPy's threads before NumPy is loaded.
_MODULES = {
    "cross_validate": "regviz.core.validation",
    "Fit": "regviz.core.fit",
    "fit": "regviz.core.fit",
    "fit_path": "regviz.core.path",
    "show": "regviz.app",
}


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'regviz' has no attribute {name!r}")
    globals()[name] = getattr(import_module(_MODULES[name]), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
