"""New puzzles to order. Each call hands its keyword arguments on by name, as its `locals()`."""

import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from ._errors import LimitError
from ._library import (
    c_integer,
    c_name,
    c_setting,
    comma_list,
    default_options,
    ffi,
    lib,
    must,
    own,
    text,
)
from ._positions import to_position, written
from ._puzzles import handle_of
from ._types import Position, TechniqueList

# As in the command, a duplicate gives way to the puzzle that has the try's number above its index.
_INDEX_BITS = 40
_MOST_REPLACEMENTS = 100
_LISTS = ("rules", "technique", "only")


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else c_integer("seed", seed)


def _form_of(puzzle: str) -> str:
    """A variant has no canonical form, and stands for itself."""
    if puzzle.startswith("{"):
        return puzzle
    form = ffi.new("char[82]")
    lib.nonet_canon_line(puzzle.encode(), form, ffi.NULL, ffi.NULL)
    return text(form)


class _Generator:
    def __init__(self, arguments: dict[str, Any]) -> None:
        handle = lib.nonet_generator_new(seed_or_random(arguments["seed"]), default_options())
        self._handle = own(handle, lib.nonet_generator_free)
        # The size comes first, since it bounds the clues.
        for name, value in {"size": None, **arguments}.items():
            if value is not None and name not in ("seed", "index", "count"):
                setting = comma_list(name, value) if name in _LISTS else value
                status = lib.nonet_generator_set(
                    self._handle, c_name(name), c_setting(name, setting)
                )
                self._must(status, f"{name} cannot be {setting!r}: ")

    def _must(self, status: int, lead: str = "") -> None:
        must(status, lead + text(lib.nonet_generator_message(self._handle)) if status else None)

    def puzzle(self, index: int) -> str:
        made = ffi.new("nonet_puzzle **")
        index = c_integer("index", index)
        self._must(lib.nonet_generate_puzzle(self._handle, index, made, ffi.NULL, 0))
        handle = own(made[0], lib.nonet_puzzle_free)
        is_classic = lib.nonet_puzzle_is_classic(handle)
        return written(handle, b"line" if is_classic else b"fpuzzles-json", ffi.NULL)

    def new_puzzle(self, index: int, forms_seen: set[str]) -> str:
        for tries in range(_MOST_REPLACEMENTS + 1):
            puzzle = self.puzzle(tries << _INDEX_BITS | index)
            form = _form_of(puzzle)
            if form not in forms_seen:
                forms_seen.add(form)
                return puzzle
        raise LimitError(f"{_MOST_REPLACEMENTS} more in a row were isomorphic to earlier ones")

    def practice(self, index: int) -> Position:
        handle = handle_of(self.puzzle(index))
        self._must(lib.nonet_generator_advance(self._handle, handle))
        return to_position(handle)


def generate(
    *,
    seed: int | None = None,
    index: int = 0,
    size: int | None = None,
    rules: str | Sequence[str] | None = None,
    level: str | None = None,
    score: int | str | None = None,
    se: float | str | None = None,
    ep: float | str | None = None,
    ed: float | str | None = None,
    pearl: bool = False,
    diamond: bool = False,
    bxb: int | str | None = None,
    clues: int | str | None = None,
    minimal: bool = False,
    symmetry: str | None = None,
    pattern: str | None = None,
    technique: TechniqueList | None = None,
    only: TechniqueList | None = None,
    work_limit: int | None = None,
) -> str:
    """A puzzle with one solution, as 81 characters. Without a seed it is a random one.

    For another size or rules it is an f-puzzles object, as text.
    `index` says which of the seed's puzzles. The other options are those of `nonet generate`.
    """
    return _Generator(locals()).puzzle(index)


def generate_many(
    count: int,
    *,
    seed: int | None = None,
    size: int | None = None,
    rules: str | Sequence[str] | None = None,
    level: str | None = None,
    score: int | str | None = None,
    se: float | str | None = None,
    ep: float | str | None = None,
    ed: float | str | None = None,
    pearl: bool = False,
    diamond: bool = False,
    bxb: int | str | None = None,
    clues: int | str | None = None,
    minimal: bool = False,
    symmetry: str | None = None,
    pattern: str | None = None,
    technique: TechniqueList | None = None,
    only: TechniqueList | None = None,
    work_limit: int | None = None,
) -> Iterator[str]:
    """The puzzles of `nonet generate -n COUNT`, no two isomorphic, each made on demand."""
    generator = _Generator(locals())
    indices = range(c_integer("count", count, 0, 1 << _INDEX_BITS))
    forms_seen: set[str] = set()
    return (generator.new_puzzle(index, forms_seen) for index in indices)


def practice(
    technique: TechniqueList,
    *,
    seed: int | None = None,
    index: int = 0,
    level: str | None = None,
    score: int | str | None = None,
    se: float | str | None = None,
    ep: float | str | None = None,
    ed: float | str | None = None,
    pearl: bool = False,
    diamond: bool = False,
    bxb: int | str | None = None,
    clues: int | str | None = None,
    minimal: bool = False,
    symmetry: str | None = None,
    pattern: str | None = None,
    only: TechniqueList | None = None,
    work_limit: int | None = None,
) -> Position:
    """The same puzzle as from `generate`, played up to where its technique is needed."""
    technique = comma_list("technique", technique)
    return _Generator(locals()).practice(index)
