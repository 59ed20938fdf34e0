"""The command line. Each command's module is loaded only when it is asked for."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from regviz import __version__
from regviz.core.text import InputError

COMMANDS = {
    "fit": "Fit a table or a saved scene, and print the result.",
    "render": "Draw the window or one panel to a PNG, SVG or PDF file. It needs no screen.",
    "lessons": "List the built-in lessons.",
}
_WINDOW = "Open the window, on a table, a scene or a lesson if one is given."


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.splitlines())}\n")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    # The matrices are small. More threads only slow them down, and take the window's core.
    for library in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(library, "1")
    if words == ["--worker"]:
        import_module("regviz.model.jobs.process").serve()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    name = words.pop(0) if words and words[0] in COMMANDS else "window"
    command, parser = import_module(f"regviz.commands.{name}"), _parser(name)
    command.add_arguments(parser)
    try:
        status: int = command.run(parser.parse_args(words))
        if sys.stdout is not None:
            sys.stdout.flush()
    except InputError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _parser(name: str) -> Parser:
    if name in COMMANDS:
        return Parser(prog=f"regviz {name}", description=COMMANDS[name])
    others = "\n".join(f"  regviz {each:<8} {purpose}" for each, purpose in COMMANDS.items())
    parser = Parser(
        prog="regviz",
        usage="regviz [FILE] [options]\n       regviz COMMAND --help",
        description=f"{_WINDOW}\n\ncommands:\n{others}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"regviz {__version__}")
    return parser
