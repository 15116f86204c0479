"""Brute force on one puzzle, as it was set."""

from typing import cast

from ._library import Pointer, c_integer, callback, default_options, ffi, lib, must, text
from ._positions import cells_of, require_verdict, symbols_of
from ._puzzles import handle_of
from ._types import Answer, Puzzle, Verdict

VERDICTS = {
    number: cast(Verdict, text(lib.nonet_verdict_name(number)))
    for number in ffi.typeof("nonet_verdict").elements
}


def solve_limits(first: bool, max_guesses: int | None) -> Pointer:
    guesses = 0 if max_guesses is None else c_integer("max_guesses", max_guesses, 1)
    return ffi.new("nonet_limits *", {"solutions": 1 if first else 2, "guesses": guesses})


def count_limits(limit: int) -> Pointer:
    return ffi.new("nonet_limits *", {"solutions": c_integer("limit", limit, 1)})


def search(handle: Pointer, limits: Pointer) -> tuple[Answer, int]:
    """The answer, and how many solutions were found."""
    tally, line = ffi.new("nonet_tally *"), ffi.new("char[]", lib.NONET_MAX_CELLS + 1)
    require_verdict(handle)
    must(lib.nonet_search(handle, limits, default_options(), tally, line, len(line)))
    return Answer(verdict=VERDICTS[tally.verdict], solution=text(line) or None), int(tally.count)


def solve(puzzle: Puzzle, *, first: bool = False, max_guesses: int | None = None) -> Answer:
    """The solution, once it is proved the only one; or else the `first` that is found.

    Past `max_guesses`, the verdict is "gave-up".
    """
    return search(handle_of(puzzle), solve_limits(first, max_guesses))[0]


def count(puzzle: Puzzle, *, limit: int = 1_000_000) -> int:
    """The number of solutions, or `limit` if there are that many or more."""
    return search(handle_of(puzzle), count_limits(limit))[1]


def true_candidates(puzzle: Puzzle) -> tuple[str, ...]:
    """Each cell's digits that some solution has there."""
    handle = require_verdict(handle_of(puzzle))
    verdict, masks = ffi.new("nonet_verdict *"), ffi.new("uint32_t[]", len(cells_of(handle)))
    must(lib.nonet_true_candidates(handle, ffi.NULL, default_options(), verdict, masks, len(masks)))
    return tuple(map(symbols_of, masks))


@callback
def take_solution(found: Pointer, solution: Pointer) -> bool:
    ffi.from_handle(found).append(text(solution))
    return True


def solutions(puzzle: Puzzle, *, limit: int = 1000) -> list[str]:
    """Up to `limit` solutions, in an order that may change between releases."""
    found: list[str] = []
    limits = count_limits(limit)
    listener = lib.take_solution, ffi.new_handle(found)
    handle, tally = require_verdict(handle_of(puzzle)), ffi.new("nonet_tally *")
    must(lib.nonet_search_each(handle, limits, default_options(), *listener, tally))
    return found
