"""Between the library's puzzle handles and values: positions, and rows of numbers."""

import functools
import re
from collections.abc import Mapping, Sequence, Set, Sized

from ._errors import InputError
from ._library import Pointer, c_integer, ffi, lib, make, must, own, take_text, text
from ._types import Basis, Position

_BASES: dict[Basis, int] = {
    "givens": lib.NONET_BASIS_GIVENS,
    "solved-cells": lib.NONET_BASIS_SOLVED_CELLS,
    "pencil-marks": lib.NONET_BASIS_PENCIL_MARKS,
}
_BASIS_NAMES = {number: name for name, number in _BASES.items()}
_SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"
_DEFINITION = re.compile(r"(?:[.01][.02][.03][.04][.05][.06][.07][.08][.09]){81}")


def cells_of(handle: Pointer) -> range:
    return range(lib.nonet_puzzle_size(handle) ** 2)


@functools.lru_cache(maxsize=1024)
def symbols_of(mask: int) -> str:
    return "".join(symbol for bit, symbol in enumerate(_SYMBOLS[1:]) if mask >> bit & 1)


def _digits(name: str, line: str, size: int = 9) -> list[int]:
    if not re.fullmatch(f"[0{_SYMBOLS[: size + 1]}]{{{size**2}}}", line):
        raise InputError(f"a position's {name} must be {size**2} digits or dots")
    return [_SYMBOLS.index(char) for char in line.replace("0", ".")]


def _mask(digits: str) -> int:
    return sum(1 << _SYMBOLS.index(digit) - 1 for digit in set(digits) - {".", "0"})


def _candidate_masks(cells: Sequence[str], size: int) -> list[int]:
    allowed = f"[{_SYMBOLS[1 : size + 1]}]*"
    if isinstance(cells, str) or len(cells) != size**2 or not re.fullmatch(allowed, "".join(cells)):
        raise InputError(
            f"a position's candidates must be {size**2} strings of the digits 1 to {_SYMBOLS[size]}"
        )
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


def is_variant(position: Position) -> bool:
    return isinstance(position.definition, str) and position.definition.startswith("{")


def from_position(position: Position, variant: Pointer = None) -> Pointer:
    """A variant's handle comes from its definition, which only a reader can make."""
    handle = variant or _start(position)
    size = lib.nonet_puzzle_size(handle)
    if variant and _digits("givens", position.givens, size) != _filled(handle, given=True):
        raise InputError("a position's givens must be those of its definition")
    entries = "." * size**2 if position.entries == "." * 81 else position.entries
    for cell, digit in enumerate(_digits("entries", entries, size)):
        if digit and lib.nonet_puzzle_enter(handle, cell, digit) != lib.NONET_OK:
            raise InputError("the position has an entry on top of a given")
    if position.candidates is not None:
        for cell, mask in enumerate(_candidate_masks(position.candidates, size)):
            if not lib.nonet_puzzle_digit(handle, cell):
                must(lib.nonet_puzzle_eliminate(handle, cell, (1 << size) - 1 & ~mask))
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
    known = lib.nonet_format_named(format) != ffi.NULL
    if status != lib.NONET_OK and known and not lib.nonet_puzzle_is_classic(handle):
        must(status, f"{format.decode()} holds only classic 9x9 Sudoku; fpuzzles-json holds any")
    must(status, f"{format.decode()!r} is no format that can be written")
    return take_text(slot[0])


def candidates_of(handle: Pointer) -> tuple[str, ...]:
    return tuple(symbols_of(lib.nonet_puzzle_candidates(handle, cell)) for cell in cells_of(handle))


def _definition(handle: Pointer) -> str | None:
    classic = lib.nonet_puzzle_is_classic(handle)
    if classic and lib.nonet_puzzle_basis(handle) == lib.NONET_BASIS_GIVENS:
        return None
    start = own(lib.nonet_puzzle_copy(handle), lib.nonet_puzzle_free)
    lib.nonet_puzzle_restart(start)
    return written(start, b"sukaku" if classic else b"fpuzzles-json")


def _filled(handle: Pointer, given: bool) -> list[int]:
    return [
        lib.nonet_puzzle_digit(handle, cell)
        if lib.nonet_puzzle_is_given(handle, cell) == given
        else 0
        for cell in cells_of(handle)
    ]


def to_position(handle: Pointer) -> Position:
    return Position(
        "".join(_SYMBOLS[digit] for digit in _filled(handle, given=True)),
        entries="".join(_SYMBOLS[digit] for digit in _filled(handle, given=False)),
        candidates=candidates_of(handle) if lib.nonet_puzzle_has_marks(handle) else None,
        basis=_BASIS_NAMES[lib.nonet_puzzle_basis(handle)],
        definition=_definition(handle),
    )


def require_verdict(handle: Pointer) -> Pointer:
    """Names the unread rule that would keep the library from judging the puzzle."""
    if unread := text(lib.nonet_puzzle_unread(handle)):
        raise InputError(f"the puzzle cannot be judged: {unread}")
    return handle


def require_classic(handle: Pointer, call: str) -> Pointer:
    if not lib.nonet_puzzle_is_classic(handle):
        raise InputError(f"{call} covers only classic 9x9 Sudoku")
    return handle
