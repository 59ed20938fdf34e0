"""Random changes to a valid file: to its bytes, or to its cells, fields, arrays or archive members."""

import io
import json
import re
import tomllib
import zipfile

import tomli_w

from tests.files.tables.helpers import zipped

ODD_BYTES = [b"\0", b"\xff", b"\xff\xff\xff\x7f", b"\xff" * 4, b"\0\0\0\x10", b"\n", b"\r", b'"', b"{", b"["]
ODD_CELLS = [
    *[
        "0",
        "-0",
        "1e999",
        "1e308",
        "-1e307",
        "5e-324",
        "nan",
        "inf",
        "NA",
        "?",
        "1,234",
        "1.234",
        "(4)",
        "$(5)",
        "45%",
        "10²",
        "٣",
        "１２",
        "0x10",
        "1_0",
        "#",
    ],
    *[
        "2024-02-30",
        "0001-01-01",
        "9999-12-31",
        "1/2/3",
        "999:59",
        "2024-01-01t99:00+99",
        "c",
        "d",
        "class",
        "cD#y",
        "0:1",
        "99999:1",
    ],
    *["", " ", '"', "'", ",", "\t", "\n", "{0 1}", "total", "\u2028", "9" * 5000, "a" * 5000, "1 " * 300],
]
ODD_VALUES = [
    *[0, 1, -1, 2, 3, 15, 21, 999, 10**6, 2**31, 2**63 - 1, 10**30, 10**400, True, False, None],
    *[0.0, 0.5, -0.5, 1e-320, 1e-300, 1e150, 1e307, -1.7e308, float("inf"), float("nan")],
    *["", "x", "\0", "张", "{", "{w1}", "${$", "l0", "none", "wide", "sine", "date", "x" * 2000],
    *[[], {}, [[]], [0], [1, 1], [2, 1], [[0, 0]], [[1, 0], [0, 0]], [0, 0, 0, 0], ["x", "x"], {"x": {}}],
]
ODD_NUMBERS = [b"0", b"-1", b"65536", b"1048576", b"2147483647", b"4294967295", b"9" * 25, b"1e999", b"x"]


def mutate_bytes(data, random):
    """Return the data with a few bytes changed, added, removed or repeated, or with its end cut off."""
    data = bytearray(data)
    for _ in range(random.choice([1, 1, 2, 5])):
        start = random.randrange(len(data) + 1)
        end = start + random.choice([1, 2, 4, 30])
        odd = random.choice([*ODD_BYTES, random.randbytes(1), random.randbytes(1), random.randbytes(4)])
        kind = random.random()
        if kind < 0.6:
            data[start : start + len(odd)] = odd
        elif kind < 0.7:
            data[start:start] = odd
        elif kind < 0.8:
            del data[start:end]
        elif kind < 0.95:
            data[start:end] *= random.choice([2, 20, 300])
        else:
            del data[start:]
    return bytes(data)


def mutate_integers(data, random):
    """Return a binary file with odd values in some of its integers, such as types, lengths and indices."""
    data = bytearray(data)
    starts = [start for start in range(len(data) - 8) if data[start] not in (0, 255)]
    for start in random.choices(starts, k=random.choice([1, 2, 3])):
        size = random.choice([1, 2, 4])
        value = random.choice([*range(20), 255, 30_000, 2**20, 2**28, 2**31 - 1, -1]) % 256**size
        start += random.choice([0, 0, 1, 4])
        data[start : start + size] = value.to_bytes(size, "little")
    return bytes(data)


def mutate_text(data, random):
    """Return a table's text with some cells replaced, or with lines dropped, repeated or swapped."""
    lines = data.decode().split("\n")
    for _ in range(random.choice([1, 2, 4])):
        index, other = random.randrange(len(lines)), random.randrange(len(lines))
        position, cell, kind = random.randrange(5), random.choice(ODD_CELLS), random.random()
        if kind < 0.7:
            for each in [index] if kind < 0.5 else range(index, len(lines)):
                parts = re.split(r"([,;\t ])", lines[each][:200])
                parts[2 * position % (len(parts) + 1)] = cell
                lines[each] = "".join(parts)
        elif kind < 0.8:
            lines = lines[:index] + lines[other:]
        elif kind < 0.9:
            lines.insert(index, cell)
        else:
            lines[index], lines[other] = lines[other], lines[index]
    return "\n".join(lines).encode()


def mutate_archive(data, random):
    """Return a sound zip archive, one of whose members is missing, damaged or has an odd number."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = random.choice([name for name in members if "theme" not in name and "docProps" not in name])
    content = members.pop(name)
    numbers = list(re.finditer(rb"\d+(?=[\"<,)'])", content))
    if numbers and random.random() < 0.6:
        number = random.choice(numbers)
        members[name] = content[: number.start()] + random.choice(ODD_NUMBERS) + content[number.end() :]
    elif random.random() < 0.95:
        members[name] = mutate_bytes(content, random)
    return zipped(members)


def mutate_json(data, random):
    """Return well-formed JSON with a few fields changed."""
    return json.dumps(_mutate_fields(json.loads(data), random, ODD_VALUES)).encode()


def mutate_toml(data, random):
    """Return well-formed TOML with a few fields changed."""
    values = [value for value in ODD_VALUES if value is not None]
    return tomli_w.dumps(_mutate_fields(tomllib.loads(data.decode()), random, values)).encode()


def _mutate_fields(fields, random, values):
    for _ in range(random.choice([1, 1, 2, 3])):
        places = list(_places(fields))
        (holder, key), (other_holder, other_key) = random.choice(places), random.choice(places)
        kind = random.random()
        if kind < 0.1:
            del holder[key]
        elif kind < 0.2:
            holder[key] = json.loads(json.dumps(other_holder[other_key]))
        elif kind < 0.3 and isinstance(holder, list):
            holder.insert(key, holder[key])
        else:
            # A value of the same type gets past the schema, to the code behind it.
            alike = [value for value in values if type(value) is type(holder[key])]
            value = random.choice(alike if alike and kind < 0.8 else values)
            holder[key] = json.loads(json.dumps(value))
    return fields


def _places(holder):
    """Yield each value's container and key. Of a list, only the first few items count."""
    for key in list(holder) if isinstance(holder, dict) else range(min(len(holder), 4)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])
