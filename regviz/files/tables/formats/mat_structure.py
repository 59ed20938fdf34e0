"""Checking the structure of a MATLAB file before SciPy reads it.

SciPy trusts the types and sizes that a file states. One wrong byte can crash the process or take gigabytes.
The elements are therefore visited first, in the order in which SciPy reads them.
"""

import io
import math
import struct
import zlib

from regviz.files.tables.limits import check_unpacked_size

_HEADER_BYTES = 128
_CHUNK_BYTES = 2**12  # This unpacks to at most about 4 MB.
_MAX_NESTING = 50
_MAX_DIMENSIONS = 32
# The types of element. The others hold numbers or text.
_MATRIX, _COMPRESSED = 14, 15
_DATA_TYPES = {1, 2, 3, 4, 5, 6, 7, 9, 12, 13, 16, 17, 18}
# The classes of matrix. The others are numeric.
_CELL, _STRUCT, _OBJECT, _CHAR, _SPARSE, _FUNCTION, _OPAQUE = 1, 2, 3, 4, 5, 16, 17
_IS_COMPLEX = 0x800
# How many elements of data follow the flags of a matrix, starting with its shape and its name.
_DATA_COUNTS = {_CELL: 2, _STRUCT: 4, _OBJECT: 5, _CHAR: 3, _FUNCTION: 2, _OPAQUE: 3}


def check_mat_structure(data: bytes) -> None:
    """Raise InputError if the file is too large once unpacked, and another exception if it is damaged."""
    order = "<" if data[_HEADER_BYTES - 2 : _HEADER_BYTES] == b"IM" else ">"
    file = _Elements(data, order)
    file.seek(_HEADER_BYTES)
    unpacked_size = 0
    while (start := file.tell()) < len(data):
        element_type, length = file.integers(2)
        if element_type == _COMPRESSED:
            packed, stream = file.read(length), zlib.decompressobj()
            # The file does not state the unpacked size, so that is measured before the memory is spent.
            for offset in range(0, len(packed), _CHUNK_BYTES):
                unpacked_size += len(stream.decompress(packed[offset : offset + _CHUNK_BYTES]))
                check_unpacked_size(unpacked_size)
            _Elements(zlib.decompressobj().decompress(packed), order).skip_matrix()
        else:
            file.seek(start)
            file.skip_matrix()
            _require(file.tell() <= start + length + 16)
            file.seek(start + 8 + length)


class _Elements(io.BytesIO):
    """A sequence of elements, each of which starts with its type and its length in bytes."""

    def __init__(self, data: bytes, order: str) -> None:
        super().__init__(data)
        self._order = order

    def integers(self, count: int) -> tuple[int, ...]:
        return self._as_integers(self.read(4 * count))

    def skip_matrix(self, nesting: int = 0) -> None:
        """Move past one matrix and all those inside it."""
        start = self.tell()
        element_type, length = self.integers(2)
        _require(element_type == _MATRIX and nesting < _MAX_NESTING and (length > 0 or nesting > 0))
        if not length:
            return
        flags = self.integers(4)[2]
        matrix_class = flags & 0xFF
        numeric_count = (5 if matrix_class == _SPARSE else 3) + bool(flags & _IS_COMPLEX)
        parts = [self._data() for _ in range(_DATA_COUNTS.get(matrix_class, numeric_count))]
        shape = (1,) if matrix_class == _OPAQUE else self._as_integers(parts[0])
        _require(1 <= len(shape) <= _MAX_DIMENSIONS)
        size = math.prod(shape)
        inner_count = {_CELL: size, _FUNCTION: 1, _OPAQUE: 1}.get(matrix_class, 0)
        if matrix_class in (_STRUCT, _OBJECT):
            (name_length,) = self._as_integers(parts[-2])
            inner_count = size * (len(parts[-1]) // name_length)
        for _ in range(inner_count):
            self.skip_matrix(nesting + 1)
        # Each entry of a dense matrix takes at least a byte of the file.
        _require(matrix_class == _SPARSE or size <= self.tell() - start)

    def _data(self) -> bytes:
        (word,) = self.integers(1)
        # Up to four bytes of data may share eight bytes with their type and length.
        is_small = word > 0xFFFF
        length = word >> 16 if is_small else self.integers(1)[0]
        content = self.read(4 if is_small else length + -length % 8)[:length]
        _require(word & 0xFFFF in _DATA_TYPES and len(content) == length)
        return content

    def _as_integers(self, data: bytes) -> tuple[int, ...]:
        return struct.unpack(f"{self._order}{len(data) // 4}I", data)


def _require(is_valid: bool) -> None:
    if not is_valid:
        raise ValueError("not a valid MATLAB file")
