#!/usr/bin/env python3
"""Fits the score's three free numbers to players' times, and cross-validates the fit.

The file has a puzzle and a mean time in seconds on each line, with a tab between. The panel of
players is that of src/grade/spotting.c, simulated here so that other waits can be tried. Where
singles run out, the points for harder techniques come from `nonet grade`; they are not fitted.
"""

import argparse
import functools
import itertools
import json
import math
import random
import statistics
import subprocess
from pathlib import Path
from typing import NamedTuple

# The panel. Its waits are the middles of equally likely ranges of an exponential distribution.
PLAYERS = 32
PASSES = 3
MEAN_WAIT = 16
WAITS = [round(-MEAN_WAIT * math.log(1 - (i + 0.5) / PLAYERS)) for i in range(PLAYERS)]
NEVER = 10**6

# What is tried for how many times as long as in a box a single takes to notice.
LINE_SLOWNESS = (1, 2, 3)
CELL_SLOWNESS = (4, 8, 12, 24)
FOLDS = 10

Candidate = tuple[int, int]  # cell and digit, both from 0
Constraint = tuple[str, int, int]
Slowness = tuple[int, int]  # of a line and of a cell
# For a single's cell, box, row and column: the rivals that must go first.
Move = list[list[Candidate]]


class Sample(NamedTuple):
    seconds: float
    open_cells: int
    moves: list[Move]
    technique_points: int
    shipped_score: int


def constraints_of(candidate: Candidate) -> list[Constraint]:
    cell, digit = candidate
    row, column = divmod(cell, 9)
    box = row // 3 * 3 + column // 3
    return [("cell", cell, 0), ("box", box, digit), ("row", row, digit), ("column", column, digit)]


def members(live: set[Candidate]) -> dict[Constraint, list[Candidate]]:
    table: dict[Constraint, list[Candidate]] = {}
    for candidate in sorted(live):
        for constraint in constraints_of(candidate):
            table.setdefault(constraint, []).append(candidate)
    return table


def after_placing(live: set[Candidate], placed: list[Candidate]) -> set[Candidate]:
    filled = {constraint for candidate in placed for constraint in constraints_of(candidate)}
    return {candidate for candidate in live if filled.isdisjoint(constraints_of(candidate))}


def rivals_of(single: Candidate, table: dict[Constraint, list[Candidate]]) -> Move:
    return [[rival for rival in table[key] if rival != single] for key in constraints_of(single)]


def first_sweep(puzzle: str) -> list[Move]:
    """The singles that follow from the givens, hidden ones first."""
    givens = [(cell, int(char) - 1) for cell, char in enumerate(puzzle) if char not in ".0"]
    live = after_placing(set(itertools.product(range(81), range(9))), givens)
    start = members(live)
    singles: list[Candidate] = []
    while True:
        lone = {key: each[0] for key, each in members(live).items() if len(each) == 1}
        hidden = {single for (kind, _, _), single in lone.items() if kind != "cell"}
        wave = sorted(hidden or set(lone.values()))
        if not wave:
            return [rivals_of(single, start) for single in singles]
        singles += wave
        live = after_placing(live, wave)


def earlier(first: list[int], second: list[int]) -> list[int]:
    return [a if a < b else b for a, b in zip(first, second, strict=True)]


def later(first: list[int], second: list[int]) -> list[int]:
    return [a if a > b else b for a, b in zip(first, second, strict=True)]


def ticks(sample: Sample, slowness: Slowness) -> float:
    """The mean time for which a cell stays open, summed over the cells."""
    line, cell = slowness
    rng = random.Random(0)
    waits = [
        [[wait * factor for wait in rng.sample(WAITS, PLAYERS)] for factor in (cell, 1, line, line)]
        for _ in sample.moves
    ]
    never = [NEVER] * PLAYERS
    zero = [0] * PLAYERS
    gone: dict[Candidate, list[int]] = {}
    filled = [never for _ in sample.moves]
    for _, (i, move) in itertools.product(range(PASSES), enumerate(sample.moves)):
        for rivals, wait in zip(move, waits[i], strict=True):
            holds = functools.reduce(later, [gone.get(rival, never) for rival in rivals] or [zero])
            filled[i] = earlier(filled[i], [h + w for h, w in zip(holds, wait, strict=True)])
        for rival in set().union(*move):
            gone[rival] = earlier(gone.get(rival, never), filled[i])
    end: list[int] = functools.reduce(later, filled, zero)
    return (
        sum(sum(times) for times in filled) + sum(end) * (sample.open_cells - len(filled))
    ) / PLAYERS


def ranks(values: list[float]) -> list[float]:
    """Equal values share the mean of their places."""
    ordered = sorted(values)
    last = {value: i for i, value in enumerate(ordered)}
    first = {value: i for i, value in reversed(list(enumerate(ordered)))}
    return [(first[value] + last[value]) / 2 for value in values]


def spearman(a: list[float], b: list[float]) -> float:
    return statistics.correlation(ranks(a), ranks(b))


class Fit(NamedTuple):
    slowness: Slowness
    ticks_per_point: float


class Study:
    def __init__(self, samples: list[Sample]) -> None:
        self.samples = samples
        self.ticks = {
            slowness: [ticks(sample, slowness) for sample in samples]
            for slowness in itertools.product(LINE_SLOWNESS, CELL_SLOWNESS)
        }

    def score(self, fit: Fit, row: int) -> float:
        points = self.ticks[fit.slowness][row] / fit.ticks_per_point
        return points + self.samples[row].technique_points

    def fit(self, rows: list[int]) -> Fit:
        """The waits that rank these rows best, scaled so that an easy score is about seconds."""
        seconds = [self.samples[row].seconds for row in rows]
        easy = [row for row in rows if not self.samples[row].technique_points]
        fits = [
            Fit(slowness, statistics.median(each[row] / self.samples[row].seconds for row in easy))
            for slowness, each in self.ticks.items()
        ]
        return max(fits, key=lambda fit: spearman([self.score(fit, row) for row in rows], seconds))

    def held_out_scores(self) -> list[float]:
        rows = range(len(self.samples))
        fits = [self.fit([row for row in rows if row % FOLDS != fold]) for fold in range(FOLDS)]
        return [self.score(fits[row % FOLDS], row) for row in rows]


def read_samples(path: Path, nonet: str) -> list[Sample]:
    lines = path.read_text().splitlines()
    rows = [line.split("\t") for line in lines if line.strip() and not line.startswith("#")]
    answers = subprocess.run(
        [nonet, "grade", "--why", "--json"],
        input="".join(row[0] + "\n" for row in rows),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout.splitlines()
    samples = []
    for (puzzle, seconds, *_), grade in zip(rows, map(json.loads, answers), strict=True):
        points = sum(u["points"] for u in grade["techniques"] if u["technique"] != "hidden-single")
        open_cells = sum(char in ".0" for char in puzzle)
        samples.append(
            Sample(float(seconds), open_cells, first_sweep(puzzle), points, grade["score"])
        )
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("times", type=Path, help="the file of puzzles and times")
    parser.add_argument("--nonet", default="build/nonet", help="the command to grade with")
    arguments = parser.parse_args()

    samples = read_samples(arguments.times, arguments.nonet)
    study = Study(samples)
    (line, cell), ticks_per_point = study.fit(list(range(len(samples))))
    seconds = [sample.seconds for sample in samples]
    shipped = [float(sample.shipped_score) for sample in samples]
    print(f"{len(samples)} puzzles")
    print(f"slowness: line {line}, cell {cell}; ticks per point: {ticks_per_point:.1f}")
    print(
        f"Spearman, {FOLDS}-fold cross-validation: {spearman(study.held_out_scores(), seconds):.3f}"
    )
    print(f"Spearman, nonet grade as built: {spearman(shipped, seconds):.3f}")


if __name__ == "__main__":
    main()
