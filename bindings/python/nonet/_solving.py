"""Brute force on one puzzle, as it was set."""

from typing import cast

from ._library import Pointer, c_integer, callback, default_options, ffi, lib, must, text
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


def _search(puzzle: Puzzle, limits: Pointer) -> Pointer:
    found = ffi.new("nonet_answer *")
    must(lib.nonet_solve(handle_of(puzzle), limits, default_options(), found))
    return found


def solve(puzzle: Puzzle, *, first: bool = False, max_guesses: int | None = None) -> Answer:
    """The solution, once it is proved the only one; or else the `first` that is found.

    Past `max_guesses`, the verdict is "gave-up".
    """
    found = _search(puzzle, solve_limits(first, max_guesses))
    return Answer(verdict=VERDICTS[found.verdict], solution=text(found.solution) or None)


def count(puzzle: Puzzle, *, limit: int = 1_000_000) -> int:
    """The number of solutions, or `limit` if there are that many or more."""
    return int(_search(puzzle, count_limits(limit)).count)


@callback
def take_solution(found: Pointer, solution: Pointer) -> bool:
    ffi.from_handle(found).append(text(solution))
    return True


def solutions(puzzle: Puzzle, *, limit: int = 1000) -> list[str]:
    """Up to `limit` solutions, in an order that may change between releases."""
    found: list[str] = []
    limits = count_limits(limit)
    listener = lib.take_solution, ffi.new_handle(found)
    answer = ffi.new("nonet_answer *")
    must(lib.nonet_list_solutions(handle_of(puzzle), limits, default_options(), *listener, answer))
    return found
