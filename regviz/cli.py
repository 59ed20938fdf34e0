"""The command line. Each command's module is loaded only when it is asked for."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from regviz import __version__
from regviz.core.text import InputError, Text

COMMANDS = {
    "fit": "Fit a table or a saved scene, and print the result.",
    "render": "Draw the window or one panel to a PNG, SVG or PDF file. It needs no screen.",
    "lessons": "List the built-in lessons, or check a lesson's claims and solutions.",
    "grade": "Mark students' hand-ins against a lesson, into a CSV file.",
}
_WINDOW_DESCRIPTION = "Open the window, on a table, a scene or a lesson if one is given."
# The exit status that shells use for a program that Ctrl+C has ended.
_INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    """A parser that reports an error in one line, without the usage text."""

    def error(self, message: str) -> NoReturn:
        if _has_no_console():
            raise InputError(Text("regviz was started with wrong arguments: {cause}", cause=message))
        self.exit(2, f"{self.prog}: {' '.join(message.splitlines())}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command that the arguments name, or else open the window. Return the exit status."""
    remaining = list(sys.argv[1:] if arguments is None else arguments)
    # The matrices are small, so more BLAS threads are slower, and they compete with the GUI thread.
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    if remaining == ["--worker"]:
        # The window starts its worker processes in this way. The call does not return.
        import_module("regviz.model.jobs.process").serve()
    _set_output_encoding()
    name = remaining.pop(0) if remaining and remaining[0] in COMMANDS else "window"
    if name == "window":
        _import_window()
    command = import_module(f"regviz.commands.{name}")
    parser = _parser(name)
    command.add_arguments(parser)
    try:
        status: int = command.run(parser.parse_args(remaining))
        if sys.stdout is not None:
            sys.stdout.flush()
    except InputError as error:
        if not _has_no_console():
            parser.error(str(error))
        return int(import_module("regviz.commands.window").run_with_message(error.text))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The pipe was closed, as by `| head`. Redirect stdout, or Python's flush at exit would fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _import_window() -> None:
    """Import the window's modules in the quickest way, since that takes most of the launch."""
    if "regviz.app" in sys.modules:
        return
    # Importing makes many objects and almost no garbage.
    gc.disable()
    # PySide inspects every module that is imported after it, so the packages that need no Qt come first.
    for module in ("commands.source", "lessons.reading", "studies.solution", "commands.window"):
        import_module(f"regviz.{module}")
    gc.freeze()
    gc.enable()


def _set_output_encoding() -> None:
    """Write UTF-8 to files and pipes. Windows would use a code page that lacks λ or the user's names."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")


def _has_no_console() -> bool:
    """Return whether this is a windowed program of Windows, whose printed messages nobody sees."""
    return sys.stderr is None or Path(sys.executable).name.lower() == "regviz-gui.exe"


def _parser(name: str) -> Parser:
    if name in COMMANDS:
        return Parser(prog=f"regviz {name}", description=COMMANDS[name])
    others = "\n".join(f"  regviz {command:<8} {purpose}" for command, purpose in COMMANDS.items())
    parser = Parser(
        prog="regviz",
        usage="regviz [FILE] [options]\n       regviz COMMAND --help",
        description=f"{_WINDOW_DESCRIPTION}\n\ncommands:\n{others}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"regviz {__version__}")
    return parser
