"""The values that cross the package's boundary. Later releases may add fields and literals."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias

Basis: TypeAlias = Literal["givens", "solved-cells", "pencil-marks"]
Goal: TypeAlias = Literal["fewer-clues", "more-clues", "se", "bxb"]
Level: TypeAlias = Literal["beginner", "easy", "medium", "hard", "expert", "master", "extreme"]
Verdict: TypeAlias = Literal["unique", "multiple", "none", "conflict", "solvable", "gave-up"]
Status: TypeAlias = Literal[
    "solved", "found", "stuck", "gave-up", "mistake", "multiple", "none", "conflict"
]
PhotoWarning: TypeAlias = Literal[
    "improper", "handwriting", "marks-unread", "marks-partial", "several-grids"
]
Rating: TypeAlias = int | Literal["none", "gave-up"]
"""A number; or "none" if no length or depth will do, or "gave-up" at the work limit."""
TechniqueList: TypeAlias = str | Iterable[str]
"""Ids, names, families and levels. One string may hold several, with commas between."""


@dataclass(frozen=True, slots=True)
class Position:
    """A puzzle as it was set, with the moves that a player has made since."""

    givens: str
    """A character for each cell, with "." for a blank and "A" to "P" for 10 to 25."""
    _: KW_ONLY
    entries: str = "." * 81
    """The player's digits, written in the same way."""
    candidates: tuple[str, ...] | None = None
    """The digits that remain in each open cell, or None if the player keeps no pencil marks."""
    basis: Basis = "givens"
    definition: str | None = None
    """Unless the basis is "givens", the 729 pencil marks as they were set. For a puzzle that is
    not classic, its f-puzzles object as text."""

    @property
    def size(self) -> int:
        """The number of cells in a row."""
        return math.isqrt(len(self.givens))


Puzzle: TypeAlias = str | Position | Sequence[Sequence[int]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Conflict:
    """A digit that fills several cells of a house. Cells count from 0, in reading order."""

    digit: int
    house: str
    cells: tuple[int, ...]
    rule: str = field(default="", repr=False)
    """Of a broken clue, which has the digit 0 and no house: its f-puzzles key."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Clue:
    """One use of a rule, such as a cage. A rule of the whole grid has no cells."""

    rule: str
    """Its f-puzzles key, such as "killercage"."""
    title: str
    value: int | None
    cells: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """What a puzzle asks besides different digits in each row and column."""

    size: int
    regions: tuple[int, ...]
    """Each cell's box or region from 1, or 0 if it lies in none."""
    clues: tuple[Clue, ...]
    unread: str | None
    """About a rule that is only in words, a drawing or a script. Such a puzzle gets no verdict."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """What brute force found. There is a solution for the verdicts "unique" and "solvable"."""

    verdict: Verdict
    solution: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class WitnessPart:
    """One part of what shows that a step is the technique it claims to be."""

    role: str
    index: int = 0
    candidates: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    houses: tuple[str, ...] = ()
    digits: tuple[int, ...] = ()
    constraints: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Step:
    """A deduction and its proof, under the keys of the step format."""

    technique: str
    title: str = ""
    place: tuple[str, ...] = ()
    eliminate: tuple[str, ...] = ()
    truths: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    assumes: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    witness: tuple[WitnessPart, ...] = ()
    text: str = ""
    notation: str = ""
    size: int = 0
    """Its truths, or the cells of its deadly pattern if those are more."""
    blockers: tuple[str, ...] = ()
    """Of a single: the placed digits that force it."""
    progress: int | None = None
    """From `steps`: how many digits it and the singles after it place."""
    finishes: Literal["singles", "basics"] | None = None
    """From `steps`: what then solves the rest of the puzzle."""
    variant: str | None = None
    """With `messages=True`, as are the next two: the id of a title such as "Grouped W-Wing"."""
    messages: tuple[dict[str, Any], ...] = field(default=(), compare=False)
    """What `text` is made of: each has an "id" and "arguments"."""
    where_messages: tuple[dict[str, Any], ...] = field(default=(), compare=False)
    clues: tuple[str, ...] = ()
    """In a variant: the clues that its proof uses, such as "thermometer:r1c1,r1c2"."""

    def __repr__(self) -> str:
        return f"<Step {self.notation or self.technique}>"


@dataclass(frozen=True, slots=True, kw_only=True)
class Mistake:
    kind: Literal["wrong-digit", "removed-candidate"]
    candidate: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """The steps that were found from a position, or the reason that there are none."""

    kind: Literal["path", "hint", "steps"]
    position: Position = field(repr=False)
    status: Status
    message: str
    mistake: Mistake | None
    messages: tuple[dict[str, Any], ...] = field(default=(), compare=False, repr=False)
    """With `messages=True`: what `message` is made of."""
    cut_short: tuple[str, ...]
    """The techniques that ran out of their work budget, and may have missed some steps."""
    steps: tuple[Step, ...]
    json: str = field(repr=False)
    """The report in the step format, which is the one to store and which `nonet verify` reads."""
    left_out: tuple[str, ...] = ()
    """From `steps`: the chosen techniques that did not run. The message says why."""
    verdict: Verdict | None = None
    """From `steps`, which allows a puzzle to have several solutions."""
    reading: int | None = None
    """Of a short path: the sizes of its steps beyond basics."""
    shortest: bool = False
    """Whether it is proved that the chosen techniques allow no less."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Shape:
    """One shape of a picture, as nonet_shape in nonet.h describes it."""

    kind: Literal["box", "circle", "line", "curve", "polygon", "text"]
    role: str
    """What it stands for, such as "eliminated"."""
    points: tuple[tuple[int, int], ...]
    size: int
    fill: int
    """0xRRGGBBAA, or 0 for none."""
    stroke: int
    stroke_width: int
    dash: int
    bold: bool
    text: str
    clue: int | None = None
    """If it shows a clue, the index of that among the puzzle's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Picture:
    """The side of a square picture, and its shapes in the order of painting."""

    size: int
    shapes: tuple[Shape, ...]
    grid: tuple[int, int, int] = (0, 0, 0)
    """The left and the top of the first cell, and the side of a cell."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Verification:
    """True if the step is proved. The fault is a phrase that can follow the step's name."""

    proved: bool
    fault: str | None

    def __bool__(self) -> bool:
        return self.proved


@dataclass(frozen=True, slots=True, kw_only=True)
class TechniqueUse:
    id: str
    count: int
    points: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Grade:
    """Nonet's level and score. Unless the verdict is "unique", there are none."""

    verdict: Verdict
    version: int
    level: Level | None
    score: int | None
    bottleneck: str | None
    techniques: tuple[TechniqueUse, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class SeGrade:
    """Sudoku Explainer's ratings, and the rule that gave ER. They need the verdict "unique"."""

    verdict: Verdict
    er: float | None
    ep: float | None
    ed: float | None
    rule: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class WhipGrade:
    """Berthier's W and B ratings. They need the verdict "unique"."""

    verdict: Verdict
    w: Rating | None
    b: Rating | None


@dataclass(frozen=True, slots=True, kw_only=True)
class DepthGrade:
    """The depth of trial and error. It needs the verdict "unique"."""

    verdict: Verdict
    te: Rating | None


@dataclass(frozen=True, slots=True, kw_only=True)
class BxbGrade:
    """Berthier's BxB. It needs the verdict "unique"."""

    verdict: Verdict
    p: Rating | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Inspection:
    """What lies inside a puzzle. Cells are named like "r4c7". A list not asked for is None."""

    minimal: bool
    spare: tuple[str, ...]
    backdoors: tuple[tuple[str, ...], ...] | None
    unavoidable: tuple[tuple[str, ...], ...] | None
    automorphisms: tuple[str, ...] | None
    twins: tuple[str, ...] | None
    sub_puzzles: tuple[str, ...] | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Sample:
    """A minimal puzzle, and how much it counts in a mean over all such."""

    puzzle: str
    weight: float


@dataclass(frozen=True, slots=True, kw_only=True)
class Find:
    """A puzzle from a hunt, with the ratings that its goal or target asks for."""

    puzzle: str
    clues: int
    er: float | None
    ep: float | None
    ed: float | None
    bxb: int | None


@dataclass(frozen=True, slots=True, kw_only=True)
class PhotoReading:
    """The position in a picture, and how far to trust it. Cells count from 0, in reading order."""

    position: Position
    confidence: tuple[int, ...] = field(repr=False)
    """For each cell, from 0 to 100."""
    doubtful: tuple[int, ...]
    """The cells that a person should check."""
    warnings: tuple[PhotoWarning, ...]
    message: str
    """The warnings and the doubtful cells in words, or "" if there are none."""
    corners: tuple[tuple[int, int], ...]
    """The grid's x and y in the picture, clockwise from r1c1."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Canon:
    """The form that isomorphic puzzles share, and a transformation that leads to it."""

    canon: str
    transform: str
    automorphisms: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Technique:
    id: str
    names: tuple[str, ...]
    family: str
    level: Level
    assumes: tuple[str, ...]
    summary: str = field(repr=False)
    bounds: str = field(repr=False)
    example: str = field(repr=False)
    by_default: bool
    variants: tuple[str, ...] = field(default=(), repr=False)
    restates: str = field(default="", repr=False)
    builds_on: tuple[str, ...] = field(default=(), repr=False)
    lesson: str = field(default="", repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class LessonFrame:
    """A caption, and the number of its picture for `draw_lesson`."""

    number: int
    text: str


@dataclass(frozen=True, slots=True, kw_only=True)
class LessonBlock:
    """A figure has a position, frames and perhaps a step. The other kinds have just text."""

    kind: Literal["heading", "paragraph", "item", "figure"]
    text: str = ""
    position: str = ""
    technique: str = ""
    place: tuple[str, ...] = ()
    eliminate: tuple[str, ...] = ()
    frames: tuple[LessonFrame, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Lesson:
    id: str
    title: str
    chapter: str
    techniques: tuple[str, ...]
    blocks: tuple[LessonBlock, ...] = field(repr=False)


@dataclass(frozen=True, slots=True, kw_only=True)
class Format:
    name: str
    summary: str
    writable: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """A puzzle that was read, with whatever stood beside it."""

    position: Position
    note: str
    line: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Problem:
    line: int
    message: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """Each error takes the place of a puzzle, and a warning does not."""

    puzzles: tuple[Record, ...]
    errors: tuple[Problem, ...]
    warnings: tuple[Problem, ...]
