"""Around and inside a puzzle, unbiased samples, and hunts."""

import itertools
from collections.abc import Callable, Iterable, Iterator

from ._errors import InputError, NonetError
from ._generating import seed_or_random
from ._library import (
    Pointer,
    c_integer,
    c_name,
    c_setting,
    c_string,
    comma_list,
    default_options,
    ffi,
    lib,
    listed,
    must,
    own,
    take_text,
    text,
)
from ._positions import require_classic
from ._puzzles import handle_of
from ._reshaping import require_unique
from ._types import Find, Goal, Inspection, Puzzle, Sample, TechniqueList

_MOST_MOVED = 4


def _lines(call: Callable[..., int], puzzle: Puzzle, *arguments: object) -> list[str]:
    handle = require_classic(handle_of(puzzle), "this")
    slot = ffi.new("char **")
    status = call(handle, *arguments, slot)
    lines = take_text(slot[0]) if slot[0] else ""
    if status == lib.NONET_ERROR_UNSUPPORTED:
        raise InputError("this needs givens, and the puzzle is defined by its pencil marks")
    must(status)
    return lines.splitlines()


def near(
    puzzle: Puzzle,
    *,
    remove: int = 1,
    add: int = 1,
    minimal: bool = False,
    keep_pattern: bool = False,
) -> list[str]:
    """The move {-remove+add}: the minlex form of each class of proper puzzles that it reaches."""
    moved = c_integer("remove", remove, 0, _MOST_MOVED), c_integer("add", add, 0, _MOST_MOVED)
    if keep_pattern and remove != add:
        raise NonetError("keep_pattern needs the same number for remove and add")
    flags = lib.NONET_NEAR_MINIMAL * bool(minimal) | lib.NONET_NEAR_KEEP_PATTERN * bool(
        keep_pattern
    )
    return _lines(lib.nonet_near, puzzle, *moved, flags, default_options())


def inspect(
    puzzle: Puzzle,
    *,
    backdoors: bool = False,
    unavoidable: int | None = None,
    automorphisms: bool = False,
    twins: bool = False,
    sub_puzzles: bool = False,
) -> Inspection:
    """Which givens of a proper puzzle are spare, and the lists that are asked for."""

    def entries(call: Callable[..., int], what: bytes | int) -> tuple[str, ...]:
        verdict = ffi.new("nonet_verdict *")
        lines = _lines(call, puzzle, what, default_options(), verdict)
        require_unique(verdict)
        return tuple(lines)

    def sets(call: Callable[..., int], what: bytes | int) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(line.split()) for line in entries(call, what))

    spare = entries(lib.nonet_inspect, b"spare")
    return Inspection(
        minimal=not spare,
        spare=spare,
        backdoors=sets(lib.nonet_inspect, b"backdoors") if backdoors else None,
        unavoidable=None
        if unavoidable is None
        else sets(lib.nonet_unavoidable_sets, c_integer("unavoidable", unavoidable, 4, 18)),
        automorphisms=entries(lib.nonet_inspect, b"automorphisms") if automorphisms else None,
        twins=entries(lib.nonet_inspect, b"twins") if twins else None,
        sub_puzzles=entries(lib.nonet_inspect, b"sub-puzzles") if sub_puzzles else None,
    )


def _sampler(seed: int | None) -> Pointer:
    handle = lib.nonet_sampler_new(seed_or_random(seed), default_options())
    return own(handle, lib.nonet_sampler_free)


def sample_grids(count: int, *, seed: int | None = None) -> Iterator[str]:
    """Full grids, each as likely as any other."""
    sampler, cells = _sampler(seed), ffi.new("char[82]")

    def draw(index: int) -> str:
        lib.nonet_sample_grid(sampler, index, cells)
        return text(cells)

    return map(draw, range(c_integer("count", count)))


def sample_puzzles(count: int, *, seed: int | None = None) -> Iterator[Sample]:
    """Minimal puzzles by Berthier's controlled bias, with the weights that cancel it."""
    sampler, cells, weight = _sampler(seed), ffi.new("char[82]"), ffi.new("double *")

    def draw(index: int) -> Sample:
        must(lib.nonet_sample_puzzle(sampler, index, cells, weight))
        return Sample(puzzle=text(cells), weight=weight[0])

    return map(draw, range(c_integer("count", count)))


def _to_find(find: Pointer) -> Find:
    er, ep, ed = (tenths / 10 if tenths >= 0 else None for tenths in (find.er, find.ep, find.ed))
    bxb = find.bxb if find.bxb >= 0 else None
    return Find(puzzle=text(find.cells), clues=find.clues, er=er, ep=ep, ed=ed, bxb=bxb)


class Hunt:
    """The search of `nonet hunt`, whose options it takes. Iterating gives its finds without end."""

    def __init__(
        self,
        *,
        goal: Goal | None = None,
        start: Iterable[Puzzle] = (),
        seed: int | None = None,
        level: str | None = None,
        score: int | str | None = None,
        se: float | str | None = None,
        ep: float | str | None = None,
        ed: float | str | None = None,
        pearl: bool = False,
        diamond: bool = False,
        bxb: int | str | None = None,
        clues: int | str | None = None,
        pattern: str | None = None,
        technique: TechniqueList | None = None,
        only: TechniqueList | None = None,
    ) -> None:
        settings = dict(locals())
        handle = lib.nonet_hunt_new(seed_or_random(seed), default_options())
        self._handle = own(handle, lib.nonet_hunt_free)
        for name, value in settings.items():
            if value is not None and value is not False and name not in ("self", "start", "seed"):
                setting = comma_list(name, value) if name in ("technique", "only") else value
                status = lib.nonet_hunt_set(self._handle, c_name(name), c_setting(name, setting))
                self._must(status, f"{name} cannot be {setting!r}: ")
        for puzzle in [start] if isinstance(start, str) else start:
            self._must(lib.nonet_hunt_add(self._handle, handle_of(puzzle)))

    def _must(self, status: int, lead: str = "") -> None:
        must(status, lead + text(lib.nonet_hunt_message(self._handle)) if status else None)

    def _finds(self) -> list[Find]:
        return list(map(_to_find, listed(lambda index: lib.nonet_hunt_find(self._handle, index))))

    def round(self) -> list[Find]:
        """Searches around the best puzzles once, and gives what that found."""
        self._must(lib.nonet_hunt_round(self._handle))
        return self._finds()

    def __iter__(self) -> Iterator[Find]:
        return itertools.chain.from_iterable(iter(self.round, None))

    @property
    def best(self) -> Find | None:
        """The puzzle that has come farthest, which need not meet the target."""
        best = lib.nonet_hunt_best(self._handle)
        return _to_find(best) if best else None

    @property
    def log(self) -> str:
        """What the last round did."""
        return text(lib.nonet_hunt_log(self._handle))

    def replay(self, log: str) -> list[Find]:
        """Repeats the next round from its log, without any search."""
        self._must(lib.nonet_hunt_replay(self._handle, c_string("log", log)))
        return self._finds()
