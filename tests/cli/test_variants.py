"""check, solve, count and minimize on other sizes and rules; and what the other commands say."""

import json
import unittest

from harness import command_names, lines, objects, run

CLASSIC = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
SMALL_SOLUTION = "1234341221434321"


def puzzle(cells, **rules):
    """An f-puzzles object on one line."""
    size = round(len(cells) ** 0.5)
    grid = [{"value": int(cell, 36), "given": True} if cell != "." else {} for cell in cells]
    rows = [grid[start : start + size] for start in range(0, len(grid), size)]
    return json.dumps({"size": size, "grid": rows, **rules}) + "\n"


def cage(total, *cells):
    return {"cells": list(cells), "value": str(total)}


# The givens leave the 1s and 2s of two boxes open. Either cage settles them.
OPEN = "..343412..434321"
CAGES = [cage(4, "R1C1", "R2C1"), cage(6, "R1C2", "R2C2")]
KILLER = puzzle(OPEN, killercage=CAGES)
KNIGHTS = puzzle("..5" + "." * 10 + "5" + "." * 67, antiknight=True)


class Solving(unittest.TestCase):
    def test_a_batch_may_mix_sizes_and_rules(self):
        batch = [CLASSIC + "\n", KILLER, puzzle(OPEN), CLASSIC + "\n", puzzle("11" + "." * 14)]
        (classic,) = lines("solve", CLASSIC)
        expected = [classic, SMALL_SOLUTION, "multiple", classic, "conflict"]
        for threads in (1, 3):
            said = lines("solve", "--threads", threads, stdin="".join(batch) * 40)
            self.assertEqual(said, expected * 40)
        self.assertEqual(lines("count", stdin="".join(batch)), ["1", "1", "2", "1", "0"])

    def test_every_grid_of_four_is_listed_once(self):
        self.assertEqual(lines("count", stdin=puzzle("." * 16)), ["288"])
        self.assertEqual(len(set(lines("solve", "--all", stdin=puzzle("." * 16)))), 288)

    def test_digits_above_nine_are_letters(self):
        (answer,) = objects("solve", "--first", stdin=puzzle("G" + "." * 255))
        self.assertEqual((answer["status"], answer["solution"][0]), ("solvable", "G"))
        self.assertEqual(sorted(answer["solution"][:16]), list("123456789ABCDEFG"))

    def test_true_candidates(self):
        (answer,) = objects("solve", "--candidates", stdin=puzzle(OPEN))
        self.assertEqual(answer["candidates"], [cell.replace(".", "12") for cell in OPEN])
        draft = "." * 9 + CLASSIC[9:]
        cells = zip(*lines("solve", "--all", draft), strict=True)
        expected = " ".join("".join(sorted(set(digits))) for digits in cells)
        self.assertEqual(lines("solve", "--candidates", draft), [expected])

    def test_minimize_names_the_spare_clues(self):
        (answer,) = objects("minimize", stdin=KILLER)
        self.assertEqual(lines("solve", stdin=json.dumps(answer["puzzle"])), [SMALL_SOLUTION])
        for index, each in enumerate(answer["puzzle"]["killercage"]):
            rest = {**answer["puzzle"], "killercage": [CAGES[1 - index]]}
            unique = lines("count", stdin=json.dumps(rest)) == ["1"]
            cells = [cell.lower() for cell in each["cells"]]
            self.assertEqual(cells in [clue["cells"] for clue in answer["spare"]], unique)
        said = run("minimize", stdin=puzzle(SMALL_SOLUTION, killercage=CAGES[:1] * 2)).stderr
        self.assertIn("the cage at r1c1 r2c1 is spare", said)


class Checking(unittest.TestCase):
    def test_houses_and_clues(self):
        broken = puzzle("2..23" + "." * 11, killercage=CAGES)
        expected = "conflict 2 in row 1 at r1c1 r1c4; with the cage at r1c1 r2c1"
        self.assertEqual(lines("check", stdin=KILLER + broken), ["valid", expected])
        (answer,) = objects("check", stdin=broken)
        clue = {"rule": "killercage", "value": 4, "cells": ["r1c1", "r2c1"]}
        self.assertEqual(answer["conflicts"][1], clue)


class Refusals(unittest.TestCase):
    def test_no_command_takes_a_variant_for_the_empty_classic_grid(self):
        needs = {"logic": ["--truths", "r1c1"], "shuffle": ["--seed", 1]}
        needs["regress"] = ["--mine", "naked-single", "-"]
        others = {"daily", "generate", "hunt", "sample", "techniques", "help"}
        others |= {"verify", "book", "play"}
        for name in set(command_names()) - others:
            with self.subTest(name):
                variant, empty = (
                    run(name, *needs.get(name, []), stdin=text) for text in (KNIGHTS, "." * 81)
                )
                if variant.returncode == 2:
                    self.assertRegex(variant.stderr, f"{name} covers only classic.*antiknight")
                else:
                    self.assertNotEqual(variant.stdout, empty.stdout)

    def test_an_unread_rule_gets_no_verdict(self):
        text = puzzle(SMALL_SOLUTION, ruleset="Every row must spell a prime number backwards.")
        for command in (["check"], ["solve"], ["solve", "--all"], ["count"], ["minimize"]):
            done = run(*command, stdin=text)
            self.assertEqual((done.returncode, done.stdout), (2, "error\n"))
            self.assertIn("words", done.stderr)


if __name__ == "__main__":
    unittest.main()
