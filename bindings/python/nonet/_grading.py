"""How hard a puzzle is, as it was set, on each scale."""

from collections.abc import Callable
from typing import cast

from ._library import (
    Pointer,
    c_integer,
    default_options,
    ffi,
    lib,
    listed,
    make,
    must,
    new_options,
    own,
    set_option,
    text,
)
from ._positions import require_classic, require_verdict
from ._puzzles import handle_of
from ._solving import VERDICTS
from ._types import (
    BxbGrade,
    DepthGrade,
    Grade,
    Level,
    Puzzle,
    Rating,
    SeGrade,
    TechniqueUse,
    Verdict,
    WhipGrade,
)

_UNRATED: dict[int, Rating] = {lib.NONET_RATING_NONE: "none", lib.NONET_RATING_GAVE_UP: "gave-up"}


def _classic(puzzle: Puzzle) -> Pointer:
    return require_classic(handle_of(puzzle), "grading")


def grade(puzzle: Puzzle, *, version: int | None = None) -> Grade:
    """Nonet's level and score, by the newest version of the scale unless another is named."""
    version = lib.NONET_GRADE_VERSION if version is None else version
    version = c_integer("version", version, 1, lib.NONET_GRADE_VERSION)
    handle = require_verdict(handle_of(puzzle))
    found = make("grade", lib.nonet_grade_puzzle, handle, version, default_options())
    count, points = ffi.new("int *"), ffi.new("uint32_t *")
    used = listed(lambda index: lib.nonet_grade_technique(found, index, count, points))
    level = cast(Level | None, text(lib.nonet_grade_level(found)) or None)
    return Grade(
        verdict=VERDICTS[lib.nonet_grade_verdict(found)],
        version=version,
        level=level,
        score=lib.nonet_grade_score(found) if level else None,
        bottleneck=text(lib.nonet_grade_bottleneck(found, ffi.NULL)) or None,
        techniques=tuple(
            TechniqueUse(id=text(id), count=count[0], points=points[0]) for id in used
        ),
    )


def grade_se(puzzle: Puzzle) -> SeGrade:
    """ER, EP and ED, as Sudoku Explainer 1.2.1 gives them."""
    rater = own(lib.nonet_se_rater_new(), lib.nonet_se_rater_free)
    found = ffi.new("nonet_se_rating *")
    must(lib.nonet_se_rate(rater, _classic(puzzle), default_options(), found))
    verdict = VERDICTS[found.verdict]
    er, ep, ed = (
        tenths / 10 if verdict == "unique" else None for tenths in (found.er, found.ep, found.ed)
    )
    return SeGrade(verdict=verdict, er=er, ep=ep, ed=ed, rule=text(found.er_rule) or None)


def _rate(rate: Callable[..., int], puzzle: Puzzle, effort: int) -> tuple[Verdict, Rating | None]:
    options = new_options()
    set_option(options, "effort", effort)
    verdict, rating = ffi.new("nonet_verdict *"), ffi.new("int *")
    must(rate(_classic(puzzle), options, verdict, rating))
    if verdict[0] != lib.NONET_UNIQUE:
        return VERDICTS[verdict[0]], None
    return "unique", _UNRATED.get(rating[0], rating[0])


def grade_whip(puzzle: Puzzle, *, effort: int = 1) -> WhipGrade:
    """W and B: the least n such that singles and whips, or braids, of up to n links solve it."""
    verdict, w = _rate(lib.nonet_rate_whip, puzzle, effort)
    return WhipGrade(verdict=verdict, w=w, b=_rate(lib.nonet_rate_braid, puzzle, effort)[1])


def grade_depth(puzzle: Puzzle, *, effort: int = 1) -> DepthGrade:
    """How many levels of trial and error, one within another, the puzzle takes."""
    verdict, te = _rate(lib.nonet_rate_depth, puzzle, effort)
    return DepthGrade(verdict=verdict, te=te)


def grade_bxb(puzzle: Puzzle, *, effort: int = 1) -> BxbGrade:
    """The least p such that trial and error solves it, with braids of up to p links inside."""
    verdict, p = _rate(lib.nonet_rate_bxb, puzzle, effort)
    return BxbGrade(verdict=verdict, p=p)
