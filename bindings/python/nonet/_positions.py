"""Between the library's puzzle handles and values: positions, and rows of numbers."""

import re
from collections.abc import Mapping, Sequence, Set, Sized

from ._errors import InputError
from ._library import Pointer, c_integer, ffi, lib, make, must, own, take_text
from ._types import Basis, Position

_BASES: dict[Basis, int] = {
    "givens": lib.NONET_BASIS_GIVENS,
    "solved-cells": lib.NONET_BASIS_SOLVED_CELLS,
    "pencil-marks": lib.NONET_BASIS_PENCIL_MARKS,
}
_BASIS_NAMES = {number: name for name, number in _BASES.items()}
_CELLS = range(81)
_ALL_DIGITS = 0x1FF
_DEFINITION = re.compile(r"(?:[.01][.02][.03][.04][.05][.06][.07][.08][.09]){81}")
_DIGITS_OF_MASK = [
    "".join(str(bit + 1) for bit in range(9) if mask >> bit & 1) for mask in range(_ALL_DIGITS + 1)
]


def _digits(name: str, line: str) -> list[int]:
    if not re.fullmatch(r"[.0-9]{81}", line):
        raise InputError(f"a position's {name} must be 81 digits or dots")
    return [int(char) for char in line.replace(".", "0")]


def _mask(digits: str) -> int:
    return sum(1 << int(digit) - 1 for digit in set(digits) - {".", "0"})


def _candidate_masks(cells: Sequence[str]) -> list[int]:
    if isinstance(cells, str) or len(cells) != 81 or not re.fullmatch(r"[1-9]*", "".join(cells)):
        raise InputError("a position's candidates must be 81 strings of the digits 1 to 9")
    return [_mask(digits) for digits in cells]


def _start(position: Position) -> Pointer:
    givens = _digits("givens", position.givens)
    if position.basis not in _BASES:
        raise InputError(f"a position's basis cannot be {position.basis!r}")
    if (position.basis == "givens") != (position.definition is None):
        raise InputError("a position has a definition exactly when its basis is not 'givens'")
    if position.definition is None:
        return make("puzzle", lib.nonet_puzzle_from_givens, givens)
    if not _DEFINITION.fullmatch(position.definition):
        raise InputError("a position's definition must be 729 marks, each digit in its own place")
    marks = [
        _mask(str(given) if given else position.definition[9 * cell : 9 * cell + 9])
        for cell, given in enumerate(givens)
    ]
    return make("puzzle", lib.nonet_puzzle_from_marks, marks, _BASES[position.basis])


def from_position(position: Position) -> Pointer:
    handle = _start(position)
    for cell, digit in enumerate(_digits("entries", position.entries)):
        if digit and lib.nonet_puzzle_enter(handle, cell, digit) != lib.NONET_OK:
            raise InputError("the position has an entry on top of a given")
    if position.candidates is not None:
        for cell, mask in enumerate(_candidate_masks(position.candidates)):
            if not lib.nonet_puzzle_digit(handle, cell):
                must(lib.nonet_puzzle_eliminate(handle, cell, _ALL_DIGITS & ~mask))
    return handle


def _check_nine(items: object, expected: str) -> None:
    """Goes by what it is not, since an array of NumPy's is no Sequence."""
    if not isinstance(items, Sized) or isinstance(items, str | bytes | bytearray | Set | Mapping):
        raise TypeError(f"{expected}, not {type(items).__name__}")
    if len(items) != 9:
        raise InputError(f"a grid has nine rows of nine cells, not {len(items)}")


def from_rows(rows: Sequence[Sequence[int]]) -> Pointer:
    _check_nine(rows, "a puzzle must be a str, a Position or nine rows of nine ints")
    for row in rows:
        _check_nine(row, "a row must be nine ints")
    givens = [c_integer("a cell", cell, 0, 9, InputError) for row in rows for cell in row]
    return make("puzzle", lib.nonet_puzzle_from_givens, givens)


def written(handle: Pointer, format: bytes, note: Pointer = ffi.NULL) -> str:
    slot = ffi.new("char **")
    status = lib.nonet_puzzle_write(handle, format, note, slot)
    must(status, f"{format.decode()!r} is no format that can be written")
    return take_text(slot[0])


def candidates_of(handle: Pointer) -> tuple[str, ...]:
    return tuple(_DIGITS_OF_MASK[lib.nonet_puzzle_candidates(handle, cell)] for cell in _CELLS)


def _definition(handle: Pointer) -> str:
    start = own(lib.nonet_puzzle_copy(handle), lib.nonet_puzzle_free)
    lib.nonet_puzzle_restart(start)
    return written(start, b"sukaku")


def to_position(handle: Pointer) -> Position:
    givens, entries = ["."] * 81, ["."] * 81
    for cell in _CELLS:
        if digit := lib.nonet_puzzle_digit(handle, cell):
            (givens if lib.nonet_puzzle_is_given(handle, cell) else entries)[cell] = str(digit)
    basis = _BASIS_NAMES[lib.nonet_puzzle_basis(handle)]
    return Position(
        "".join(givens),
        entries="".join(entries),
        candidates=candidates_of(handle) if lib.nonet_puzzle_has_marks(handle) else None,
        basis=basis,
        definition=None if basis == "givens" else _definition(handle),
    )
