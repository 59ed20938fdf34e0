"""Recognising files that hold no table that regviz can read, so that the message can say what they are."""

import re

from regviz.core.text import InputError, Text

_START_LENGTH = 2_000
_BINARY_KINDS = {
    rb"%PDF-": Text("a PDF document"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP": Text("a picture"),
    rb"\x1f\x8b|BZh.1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|.{257}ustar": Text(
        "a compressed archive"
    ),
    rb"\x80[\x02-\x05]": Text("a Python pickle, which could run code"),
    rb"MATLAB 7\.3": Text("a MATLAB 7.3 file (one saved with -v7 can be read)"),
    rb"\x89HDF": Text("an HDF5 file"),
    rb"PAR1\x15|ARROW1\x00": Text("a Parquet or Arrow file"),
    rb"SQLite format 3": Text("a SQLite database"),
    rb"RD[XA][23]\n|X\n\x00\x00|\$FL[23]@|<stata_dta>|\x00{12}\xc2\xea": Text(
        "a data file of R, SPSS, Stata or SAS"
    ),
}
_TEXT_KINDS = {
    r"""\s*(\{\s*["}]|\[\s*[\[{])""": Text("JSON"),
    r"(?i)\s*<(!doctype|html|head|meta|table|\?xml|svg)": Text("a web page or XML"),
    r"\{\\rtf": Text("a rich text document"),
    r"version https://git-lfs": Text("a Git LFS pointer to a file that was not downloaded"),
    r"# Created by Octave.*# name: .*# name: ": Text("Octave text (a file saved with -v7 can be read)"),
    r"#!/|(.*\n)?(import [\w.]+( as \w+|\r?\nimport)|from [\w.]+ import |library\(|#include <)": Text(
        "a program"
    ),
    r"(.*?[\x01-\x08\x0e-\x19]){3}": Text("binary data"),
}


def not_a_table(kind: Text) -> InputError:
    """Return the refusal of a file of this kind."""
    return InputError(Text("This is {kind}. regviz reads tables in text, workbooks and arrays.", kind=kind))


def refuse_known_binary(data: bytes) -> None:
    """Raise InputError if the bytes start as those of a well-known format that is not supported."""
    for signature, kind in _BINARY_KINDS.items():
        if re.match(signature, data[:_START_LENGTH], re.DOTALL):
            raise not_a_table(kind)


def refuse_known_text(text: str) -> None:
    """Raise InputError if the text starts as something other than a table."""
    for signature, kind in _TEXT_KINDS.items():
        if re.match(signature, text[:_START_LENGTH], re.DOTALL):
            raise not_a_table(kind)
