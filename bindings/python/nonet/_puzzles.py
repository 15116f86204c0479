"""One puzzle, in whatever form it comes: reading, checking and writing it."""

import itertools
import re
import warnings
from collections.abc import Iterator

from ._errors import InputError
from ._library import Pointer, c_string, ffi, lib, must, own, take_text, text
from ._positions import (
    candidates_of,
    cells_of,
    from_position,
    from_rows,
    is_variant,
    require_verdict,
    to_position,
    written,
)
from ._reader import Reader
from ._types import Clue, Conflict, Position, Puzzle, Rules

_HOUSE_LETTERS = {"row": "r", "column": "c"}
_CONTAINER_MARK = re.compile(rb'["<\[{]')


def _read_sole_puzzle(data: bytes) -> Pointer:
    handle, doubts = None, []
    with Reader(data) as reader:
        for kind in reader.records():
            if kind == lib.NONET_RECORD_ERROR:
                raise InputError(reader.remark(), line=reader.line())
            if kind == lib.NONET_RECORD_WARNING:
                doubts.append(reader.remark())
            if kind == lib.NONET_RECORD_PUZZLE:
                if handle is not None:
                    raise InputError("there is more than one puzzle", line=reader.line())
                handle = reader.puzzle()
    if handle is None:
        raise InputError("no puzzle found")
    if doubts and not lib.nonet_puzzle_is_classic(handle):
        warnings.warn("; ".join(doubts), stacklevel=5)  # the caller of the package's function
    return handle


def _from_text(puzzle: str) -> Pointer:
    try:
        data = puzzle.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"the puzzle is not Unicode text: {error.reason}") from None
    if b"\0" in data:
        raise InputError("the puzzle holds a NUL character")

    # The short way takes a classic puzzle that needs none of Python's parsers.
    if not _CONTAINER_MARK.search(data):
        slot = ffi.new("nonet_puzzle **")
        if lib.nonet_puzzle_parse(data, len(data), slot, ffi.NULL) == lib.NONET_OK:
            handle = own(slot[0], lib.nonet_puzzle_free)
            if lib.nonet_puzzle_is_classic(handle):
                return handle
    return _read_sole_puzzle(data)


def handle_of(puzzle: Puzzle) -> Pointer:
    if isinstance(puzzle, str):
        return _from_text(puzzle)
    if not isinstance(puzzle, Position):
        return from_rows(puzzle)
    return from_position(puzzle, _from_text(str(puzzle.definition)) if is_variant(puzzle) else None)


def position(puzzle: Puzzle) -> Position:
    """The puzzle's givens, with any entries and pencil marks."""
    return to_position(handle_of(puzzle))


def candidates(puzzle: Puzzle) -> tuple[str, ...]:
    """Each cell's digits that neither a filled cell nor the pencil marks rule out."""
    return candidates_of(handle_of(puzzle))


def write(puzzle: Puzzle, format: str = "line", *, note: str = "") -> str:
    """A whole file of one puzzle in one of `formats()`, with no line end after it."""
    name, handle = c_string("format", format), handle_of(puzzle)
    body = written(handle, name, c_string("note", note))
    if lib.nonet_puzzle_losses(handle, name, ffi.NULL) & lib.NONET_LOSES_RULES:
        warnings.warn(f"{format} cannot hold regions or clues, as fpuzzles-json can", stacklevel=2)
    about = lib.nonet_format_named(name)
    return f"{text(about.header)}{body}\n{text(about.footer)}".removesuffix("\n")


def _cells(clue: Pointer) -> tuple[int, ...]:
    return tuple(clue.cells[0 : clue.cell_count])


def clues_of(handle: Pointer) -> Iterator[Clue]:
    clue = ffi.new("nonet_clue *")
    for index in itertools.count():
        if not lib.nonet_puzzle_clue(handle, index, clue):
            return
        value = None if clue.value < 0 else clue.value
        yield Clue(rule=text(clue.rule), title=text(clue.title), value=value, cells=_cells(clue))


def rules(puzzle: Puzzle) -> Rules:
    """Its size, regions and clues."""
    handle = handle_of(puzzle)
    return Rules(
        size=lib.nonet_puzzle_size(handle),
        regions=tuple(lib.nonet_puzzle_region(handle, cell) for cell in cells_of(handle)),
        clues=tuple(clues_of(handle)),
        unread=text(lib.nonet_puzzle_unread(handle)) or None,
    )


def statements(puzzle: Puzzle, *, language: str = "en") -> list[str]:
    """For each of its clues, the rule in a sentence for players."""
    handle, code = handle_of(puzzle), c_string("language", language)
    if lib.nonet_translate(code, b"") == ffi.NULL:
        raise ValueError(f"language cannot be {language!r}")
    indices = range(len(list(clues_of(handle))))
    return [take_text(lib.nonet_puzzle_statement(handle, index, code)) for index in indices]


def _conflict(broken: Pointer) -> Conflict:
    rule = text(broken.rule)
    if not broken.digit:
        return Conflict(digit=0, house="", cells=_cells(broken), rule=rule)
    house = f"{_HOUSE_LETTERS.get(rule, 'b')}{broken.value}"
    return Conflict(digit=broken.digit, house=house, cells=_cells(broken))


def check(puzzle: Puzzle) -> list[Conflict]:
    """The conflicts among the filled cells. A grid with none may still have no solution."""
    handle, count = require_verdict(handle_of(puzzle)), ffi.new("size_t *")
    must(lib.nonet_check_rules(handle, ffi.NULL, 0, count))
    found = ffi.new("nonet_clue[]", count[0])
    must(lib.nonet_check_rules(handle, found, len(found), count))
    return [_conflict(each) for each in found]
