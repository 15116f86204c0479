"""Nonet checks, solves, explains, grades, generates and draws classic 9x9 Sudoku.

A puzzle is a string in any format that Nonet reads, a `Position`, or nine rows of nine ints.
"""

from . import _library
from ._batch import Answers, count_many, solve_many
from ._catalogue import formats, languages, levels, symmetries, techniques, translate
from ._drawing import count_arrows, count_cases, draw, shapes
from ._errors import InputError, LimitError, NonetError
from ._generating import generate, generate_many, practice
from ._grading import grade, grade_depth, grade_se, grade_whip
from ._lessons import draw_lesson, lessons
from ._moves import eliminate, enter, erase, restore
from ._photos import read_photo
from ._puzzles import candidates, check, position, write
from ._reader import read
from ._reasoning import explain, hint, steps
from ._reshaping import canon, minimize, shuffle, transform
from ._solving import count, solutions, solve
from ._steps import apply, notate, verify, where
from ._types import (
    Answer,
    Basis,
    Canon,
    Conflict,
    DepthGrade,
    Format,
    Grade,
    Lesson,
    LessonBlock,
    LessonFrame,
    Level,
    Mistake,
    PhotoReading,
    PhotoWarning,
    Picture,
    Position,
    Problem,
    Puzzle,
    Rating,
    Reading,
    Record,
    Report,
    SeGrade,
    Shape,
    Status,
    Step,
    Technique,
    TechniqueList,
    TechniqueUse,
    Verdict,
    Verification,
    WhipGrade,
    WitnessPart,
)

__version__: str = _library.text(_library.lib.nonet_version())

__all__ = [
    "Answer",
    "Answers",
    "Basis",
    "Canon",
    "Conflict",
    "DepthGrade",
    "Format",
    "Grade",
    "InputError",
    "Lesson",
    "LessonBlock",
    "LessonFrame",
    "Level",
    "LimitError",
    "Mistake",
    "NonetError",
    "PhotoReading",
    "PhotoWarning",
    "Picture",
    "Position",
    "Problem",
    "Puzzle",
    "Rating",
    "Reading",
    "Record",
    "Report",
    "SeGrade",
    "Shape",
    "Status",
    "Step",
    "Technique",
    "TechniqueList",
    "TechniqueUse",
    "Verdict",
    "Verification",
    "WhipGrade",
    "WitnessPart",
    "apply",
    "candidates",
    "canon",
    "check",
    "count",
    "count_arrows",
    "count_cases",
    "count_many",
    "draw",
    "draw_lesson",
    "eliminate",
    "enter",
    "erase",
    "explain",
    "formats",
    "generate",
    "generate_many",
    "grade",
    "grade_depth",
    "grade_se",
    "grade_whip",
    "hint",
    "languages",
    "lessons",
    "levels",
    "minimize",
    "notate",
    "position",
    "practice",
    "read",
    "read_photo",
    "restore",
    "shapes",
    "shuffle",
    "solutions",
    "solve",
    "solve_many",
    "steps",
    "symmetries",
    "techniques",
    "transform",
    "translate",
    "verify",
    "where",
    "write",
]
