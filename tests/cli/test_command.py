"""The command line, `check`, and the command on a terminal."""

import os
import pty
import subprocess
import unittest

from harness import FIXTURES, NONET, lines, objects, run

A = "7.......1..9.5.....3....58.6..4..97.9......5..4...6...41..3........29..6..2..5..."
EMPTY = "." * 81


def with_digits(**cells):
    grid = list(EMPTY)
    for name, digit in cells.items():
        grid[(int(name[1]) - 1) * 9 + int(name[3]) - 1] = str(digit)
    return "".join(grid)


def on_terminal(*arguments, **env):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **env}
    subprocess.run([NONET, *arguments], stdout=theirs, env=environment, check=False, timeout=60)
    os.write(theirs, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    return shown[:-1].decode().replace("\r", "")


class CommandLine(unittest.TestCase):
    def test_the_version(self):
        self.assertRegex(run("--version").stdout, r"^nonet \d+\.\d+\.\d+\n$")

    def test_bad_usage_is_explained(self):
        for arguments, message in [
            (["chekc"], "did you mean 'check'?"),
            (["check", "--thread", "2"], "did you mean --threads?"),
            (["check", "--threads"], "--threads needs a value"),
            (["check", "--threads", "-1"], "a whole number from 1"),
            (["check", "--json=yes"], "--json takes no value"),
            (["check", "--shard", "3/2"], "I from 1 to N"),
            (["check", "--lines", "9-2"], "a range such as"),
            (["check", "--resume"], "needs -o"),
            (["convert", "--to", "hodoko"], "did you mean hodoku?"),
        ]:
            done = run(*arguments)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(message, done.stderr)

    def test_a_repeated_list_of_techniques_adds_to_the_first(self):
        cases = [FIXTURES / "techniques" / f"{name}.txt" for name in ("x-wing", "xy-wing", "aic")]
        for words in ["regress", *cases], ["steps", cases[0]]:
            joined = lines(*words, "-t", "x-wing,xy-wing")
            self.assertEqual(lines(*words, "-t", "x-wing", "-t", "xy-wing"), joined)
            self.assertNotEqual(lines(*words, "-t", "xy-wing"), joined)

    def test_a_puzzle_may_start_with_a_dash_and_options_may_follow_it(self):
        dashes = "-" + A[1:].replace(".", "-")
        self.assertEqual(lines("convert", dashes, "--to", "line"), ["." + A[1:]])


class Check(unittest.TestCase):
    def test_each_house_is_judged(self):
        done = run(
            "check",
            with_digits(r2c1=4, r2c9=4),
            with_digits(r1c5=7, r4c5=7, r9c5=7),
            with_digits(r7c7=1, r9c8=1),
            with_digits(r1c1=2, r1c2=2),
            f"7+7{A[2:]}",
        )
        both = "conflict {0} in row 1 at r1c1 r1c2; {0} in box 1 at r1c1 r1c2"
        expected = [
            "conflict 4 in row 2 at r2c1 r2c9",
            "conflict 7 in column 5 at r1c5 r4c5 r9c5",
            "conflict 1 in box 9 at r7c7 r9c8",
        ]
        self.assertEqual(done.stdout.splitlines(), [*expected, both.format(2), both.format(7)])
        self.assertEqual(done.returncode, 1)

    def test_valid_does_not_mean_solvable(self):
        done = run("check", "12345678." + "........9" + "." * 63)
        self.assertEqual((done.returncode, done.stdout), (0, "valid\n"))

    def test_json_with_notes_and_errors(self):
        conflict = {"digit": 4, "house": "r2", "cells": ["r2c1", "r2c9"]}
        self.assertEqual(
            objects("check", stdin=f'{with_digits(r2c1=4, r2c9=4)} say "x"\n{A[1:]}\n'),
            [
                {"status": "conflict", "conflicts": [conflict], "note": 'say "x"'},
                {"error": "80 cells, not 81"},
            ],
        )


class Terminal(unittest.TestCase):
    def test_a_single_puzzle_is_drawn_in_colour_unless_that_is_refused(self):
        self.assertIn("\x1b[1m7", on_terminal("check", A))
        plain = on_terminal("check", A, NO_COLOR="1")
        self.assertIn("│ 7  ·  · │ ·  ·  · │ ·  ·  1 │", plain)
        self.assertNotIn("\x1b", plain)

    def test_several_puzzles_get_a_line_each(self):
        self.assertEqual(on_terminal("check", A, A), "valid\nvalid\n")


if __name__ == "__main__":
    unittest.main()
