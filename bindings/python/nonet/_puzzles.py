"""One puzzle, in whatever form it comes: reading, checking and writing it."""

import re

from ._errors import InputError
from ._library import Pointer, c_string, ffi, lib, own, text
from ._positions import candidates_of, from_position, from_rows, to_position, written
from ._reader import Reader
from ._types import Conflict, Position, Puzzle

_CONTAINER_MARK = re.compile(rb'["<\[{]')


def _read_sole_puzzle(data: bytes) -> Pointer:
    handle = None
    with Reader(data) as reader:
        for kind in reader.records():
            if kind == lib.NONET_RECORD_ERROR:
                raise InputError(reader.remark(), line=reader.line())
            if kind == lib.NONET_RECORD_PUZZLE:
                if handle is not None:
                    raise InputError("there is more than one puzzle", line=reader.line())
                handle = reader.puzzle()
    if handle is None:
        raise InputError("no puzzle found")
    return handle


def _from_text(puzzle: str) -> Pointer:
    try:
        data = puzzle.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"the puzzle is not Unicode text: {error.reason}") from None
    if b"\0" in data:
        raise InputError("the puzzle holds a NUL character")

    # The short way takes whatever needs none of Python's parsers.
    if not _CONTAINER_MARK.search(data):
        slot = ffi.new("nonet_puzzle **")
        if lib.nonet_puzzle_parse(data, len(data), slot, ffi.NULL) == lib.NONET_OK:
            return own(slot[0], lib.nonet_puzzle_free)
    return _read_sole_puzzle(data)


def handle_of(puzzle: Puzzle) -> Pointer:
    if isinstance(puzzle, str):
        return _from_text(puzzle)
    return from_position(puzzle) if isinstance(puzzle, Position) else from_rows(puzzle)


def position(puzzle: Puzzle) -> Position:
    """The puzzle's givens, with any entries and pencil marks."""
    return to_position(handle_of(puzzle))


def candidates(puzzle: Puzzle) -> tuple[str, ...]:
    """Each cell's digits that neither a filled cell nor the pencil marks rule out."""
    return candidates_of(handle_of(puzzle))


def write(puzzle: Puzzle, format: str = "line", *, note: str = "") -> str:
    """A whole file of one puzzle in one of `formats()`, with no line end after it."""
    name = c_string("format", format)
    body = written(handle_of(puzzle), name, c_string("note", note))
    about = lib.nonet_format_named(name)
    return f"{text(about.header)}{body}\n{text(about.footer)}".removesuffix("\n")


def check(puzzle: Puzzle) -> list[Conflict]:
    """The conflicts among the filled cells. A grid with none may still have no solution."""
    found = ffi.new("nonet_conflict[]", lib.NONET_MAX_CONFLICTS)
    count = lib.nonet_check(handle_of(puzzle), found, len(found))
    return [
        Conflict(
            digit=each.digit, house=text(each.house), cells=tuple(each.cells)[: each.cell_count]
        )
        for each in found[0:count]
    ]
