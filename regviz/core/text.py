"""Words for users, kept as a template and its arguments so that the window can translate them."""

from __future__ import annotations

from collections.abc import Callable


class Text:
    """A message or a name. The template is a string literal with `str.format` fields.

    An argument may itself be a `Text`. `str()` gives the English.
    """

    __slots__ = ("arguments", "template")

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template = template
        self.arguments = arguments

    def given(self, **arguments: object) -> Text:
        """With these arguments filled in as well."""
        return Text(self.template, **self.arguments, **arguments)

    def render(self, translate: Callable[[str], str]) -> str:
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
    """Bad input from a user. Its one line names the cause."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text
