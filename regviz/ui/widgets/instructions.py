"""Finds the instructions in text for users, such as "Drag the edge in.", so that figures can leave them out.

An instruction is a whole sentence of an English template that begins with one of the verbs below, or with
"To ..., " and then such a verb. In a translation it is the sentence in the same place, so a panel's text must
keep its number of sentences.
"""

from __future__ import annotations

import re

_VERBS = "drag|click|press|slide|move|type|try|choose|switch|raise|lower|add|tick|hover"
_INSTRUCTION = re.compile(rf"(to [^,]+, )?({_VERBS}) (?!is\b).*\.$", re.IGNORECASE)
_SENTENCE_BREAK = re.compile(r"(?<=[.?!]) +|(?<=[。？！]) *(?=.)")
_FIELD = re.compile(r"\{[^}]*\}")

# A pattern for each instruction that has been translated so far, in which a field matches any value.
_patterns: set[str] = set()


def sentences_of(text: str) -> list[str]:
    """Split English or Chinese text into its sentences."""
    return _SENTENCE_BREAK.split(text)


def is_instruction(sentence: str) -> bool:
    """Return whether this English sentence tells the user to do something."""
    return _INSTRUCTION.match(sentence) is not None


def record_instructions(template: str, translation: str) -> None:
    """Remember how the template's instructions read in this translation."""
    originals, translations = sentences_of(template), sentences_of(translation)
    if len(originals) != len(translations):
        return
    for english, translated in zip(originals, translations, strict=True):
        if is_instruction(english):
            _patterns.add(".*".join(map(re.escape, _FIELD.split(translated))))


def without_instructions(text: str) -> str:
    """Return translated text without those of its sentences that are instructions."""
    for sentence in sentences_of(text):
        if any(re.fullmatch(pattern, sentence) for pattern in _patterns):
            text = text.replace(f" {sentence}", "").replace(sentence, "")
    return text.strip()
