"""Puzzles that several of the Python package's tests use."""

from harness import lines

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
MULTIPLE = "." * 9 + PUZZLE[9:]
UNSOLVABLE = "34" + PUZZLE[2:]
CONFLICTING = "33" + PUZZLE[2:]
IMPROPER = [MULTIPLE, UNSOLVABLE, CONFLICTING]


def generated(count):
    return lines("generate", "-n", count, "--seed", 1, "--threads", 1)


def sukaku_of(puzzle):
    return "".join(d if cell in (d, ".") else "." for cell in puzzle for d in "123456789")
