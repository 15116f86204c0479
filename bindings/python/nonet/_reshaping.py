"""One puzzle made from another: minimal, isomorphic or canonical."""

from ._catalogue import symmetries
from ._errors import InputError, NonetError
from ._generating import seed_or_random
from ._library import c_integer, c_string, default_options, ffi, lib, must, text
from ._positions import to_position
from ._puzzles import handle_of
from ._solving import VERDICTS
from ._types import Canon, Position, Puzzle


def minimize(puzzle: Puzzle, *, seed: int = 0, index: int = 0, symmetry: str = "none") -> str:
    """A line with the same solution and no given to spare, short of breaking the symmetry."""
    name = c_string("symmetry", symmetry)
    if symmetry not in symmetries():
        raise NonetError(f"symmetry cannot be {symmetry!r}")
    order = c_integer("seed", seed), c_integer("index", index)
    verdict, line = ffi.new("nonet_verdict *"), ffi.new("char[]", lib.NONET_FORM_SIZE)
    status = lib.nonet_minimize(handle_of(puzzle), name, *order, default_options(), verdict, line)
    if status == lib.NONET_ERROR_ARGUMENT:
        raise InputError(f"the givens lack the symmetry {symmetry!r}")
    must(status)
    if verdict[0] != lib.NONET_UNIQUE:
        raise InputError(f"the puzzle does not have exactly one solution: {VERDICTS[verdict[0]]}")
    return text(line)


def transform(puzzle: Puzzle, transformation: str) -> Position:
    """The position moved by a transformation such as "t-r321456789-d912345678"."""
    handle = handle_of(puzzle)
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
    lib.nonet_canon(handle_of(puzzle), form, transformation, automorphisms)
    return Canon(canon=text(form), transform=text(transformation), automorphisms=automorphisms[0])
