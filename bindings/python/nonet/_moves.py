"""A player's moves, and taking them back. Cells count from 0, in reading order."""

from collections.abc import Callable

from ._library import Pointer, c_integer, lib, must
from ._positions import cells_of, to_position
from ._puzzles import handle_of
from ._types import Position, Puzzle


def _cell(handle: Pointer, cell: int) -> int:
    return c_integer("cell", cell, 0, cells_of(handle)[-1])


def _digit(handle: Pointer, digit: int) -> int:
    return c_integer("digit", digit, 1, lib.nonet_puzzle_size(handle))


def _erased(puzzle: Puzzle, cell: int) -> Pointer:
    handle = handle_of(puzzle)
    must(lib.nonet_puzzle_erase(handle, _cell(handle, cell)), f"cell {cell} is a given")
    return handle


def _mark(move: Callable[..., int], puzzle: Puzzle, cell: int, digit: int) -> Position:
    handle = handle_of(puzzle)
    digits = 1 << _digit(handle, digit) - 1
    must(move(handle, _cell(handle, cell), digits), f"cell {cell} is filled")
    return to_position(handle)


def enter(puzzle: Puzzle, cell: int, digit: int) -> Position:
    """The position with a digit entered, right or wrong, in place of any earlier entry."""
    handle = _erased(puzzle, cell)
    must(lib.nonet_puzzle_enter(handle, cell, _digit(handle, digit)))
    return to_position(handle)


def erase(puzzle: Puzzle, cell: int) -> Position:
    """The position without an entry, and with each candidate back that it alone ruled out."""
    return to_position(_erased(puzzle, cell))


def eliminate(puzzle: Puzzle, cell: int, digit: int) -> Position:
    """The position without a candidate."""
    return _mark(lib.nonet_puzzle_eliminate, puzzle, cell, digit)


def restore(puzzle: Puzzle, cell: int, digit: int) -> Position:
    """Puts a candidate back, unless a filled cell or the puzzle's own marks rule it out."""
    return _mark(lib.nonet_puzzle_restore, puzzle, cell, digit)
