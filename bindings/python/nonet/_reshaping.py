"""One puzzle made from another: minimal, isomorphic or canonical."""

import itertools

from ._catalogue import symmetries
from ._errors import InputError, NonetError
from ._generating import seed_or_random
from ._library import Pointer, c_integer, c_string, default_options, ffi, lib, must, text
from ._positions import require_classic, require_verdict, to_position, written
from ._puzzles import clues_of, handle_of
from ._solving import VERDICTS
from ._types import Canon, Clue, Position, Puzzle


def require_unique(verdict: Pointer) -> None:
    if verdict[0] != lib.NONET_UNIQUE:
        raise InputError(f"the puzzle does not have exactly one solution: {VERDICTS[verdict[0]]}")


def minimize(puzzle: Puzzle, *, seed: int = 0, index: int = 0, symmetry: str = "none") -> str:
    """A line with the same solution and no given to spare, short of breaking the symmetry.

    For a puzzle that is not classic, the line is its f-puzzles object.
    """
    name = c_string("symmetry", symmetry)
    if symmetry not in symmetries():
        raise NonetError(f"symmetry cannot be {symmetry!r}")
    order = c_integer("seed", seed), c_integer("index", index)
    verdict, line = ffi.new("nonet_verdict *"), ffi.new("char[]", lib.NONET_FORM_SIZE)
    handle = require_verdict(handle_of(puzzle))
    if symmetry == "none" and not lib.nonet_puzzle_is_classic(handle):
        must(lib.nonet_puzzle_minimize(handle, *order, default_options(), verdict))
        require_unique(verdict)
        return written(handle, b"fpuzzles-json")
    require_classic(handle, "minimize with a symmetry")
    status = lib.nonet_minimize(handle, name, *order, default_options(), verdict, line)
    if status == lib.NONET_ERROR_ARGUMENT:
        raise InputError(f"the givens lack the symmetry {symmetry!r}")
    must(status)
    require_unique(verdict)
    return text(line)


def spare_clues(puzzle: Puzzle) -> list[Clue]:
    """Each clue, such as a cage, without which the puzzle would keep its one solution."""
    handle = require_verdict(handle_of(puzzle))
    clues = list(clues_of(handle))
    verdict, spare = ffi.new("nonet_verdict *"), ffi.new("bool[]", len(clues))
    must(lib.nonet_spare_clues(handle, default_options(), verdict, spare, len(spare)))
    require_unique(verdict)
    return list(itertools.compress(clues, spare))


def transform(puzzle: Puzzle, transformation: str) -> Position:
    """The position moved by a transformation such as "t-r321456789-d912345678"."""
    handle = require_classic(handle_of(puzzle), "a transformation")
    if lib.nonet_puzzle_transform(handle, c_string("transformation", transformation)):
        raise NonetError(f"{transformation!r} is no transformation that keeps the rules")
    return to_position(handle)


def shuffle(puzzle: Puzzle, *, seed: int | None = None, index: int = 0) -> Position:
    """An isomorphic position. Without a seed it is a random one."""
    transformation = ffi.new("char[]", lib.NONET_TRANSFORM_SIZE)
    lib.nonet_transform_random(seed_or_random(seed), c_integer("index", index), transformation)
    return transform(puzzle, text(transformation))


def canon(puzzle: Puzzle) -> Canon:
    """The minlex form, which two puzzles share exactly when they are isomorphic."""
    form = ffi.new("char[]", lib.NONET_FORM_SIZE)
    transformation = ffi.new("char[]", lib.NONET_TRANSFORM_SIZE)
    automorphisms = ffi.new("uint32_t *")
    lib.nonet_canon(
        require_classic(handle_of(puzzle), "canon"), form, transformation, automorphisms
    )
    return Canon(canon=text(form), transform=text(transformation), automorphisms=automorphisms[0])
