"""Text for users, kept as a template and its arguments so that the window can translate it later."""

from __future__ import annotations

from collections.abc import Callable


class Text:
    """A translatable message or label. The template is a string literal with `str.format` fields.

    An argument may itself be a `Text`. `str()` gives the English.
    """

    __slots__ = ("arguments", "template")

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template = template
        self.arguments = arguments

    def given(self, **arguments: object) -> Text:
        """Return a copy that has these arguments as well."""
        return Text(self.template, **self.arguments, **arguments)

    def render(self, translate: Callable[[str], str]) -> str:
        """Return the final string, with `translate` applied to this template and to any nested one."""
        arguments = {
            name: value.render(translate) if isinstance(value, Text) else value
            for name, value in self.arguments.items()
        }
        return translate(self.template).format(**arguments)

    def __str__(self) -> str:
        return self.render(str)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"


class InputError(ValueError):
    """Raised for bad input from a user. `text` is one translatable line that names the cause."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        # The message may quote a file, whose line breaks and control characters must not reach a terminal.
        return "".join(each if each.isprintable() else " " for each in str(self.text))
