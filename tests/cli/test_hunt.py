"""near, inspect, sample and hunt, and what generate leaves to a hunt."""

import json
import math
import signal
import subprocess
import time
import unittest

from harness import FIXTURES, NONET, SANITIZED, InFolder, lines, objects, run

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
SPARSE = "..............1..2..3.4..5........3...6.......1.2.74....1...7..2.5.3....47......8"
PATTERN = "........1....2345..465.7......8.......5..49..82..3..1...8.5.....9...6.2.7.......3"


def clues(line):
    return 81 - line[:81].count(".")


def pattern(line):
    return [cell == "." for cell in line[:81]]


def hunt(*arguments):
    return objects("hunt", "--seed", 1, *arguments)


class Near(unittest.TestCase):
    def test_each_class_comes_once_however_many_inputs_reach_it(self):
        found = lines("near", SPARSE)
        self.assertIn(SPARSE, found)
        self.assertEqual(lines("canon", "--unique", *found), found)
        self.assertEqual(lines("near", SPARSE, *lines("shuffle", "--seed", 1, SPARSE)), found)
        self.assertEqual(objects("near", SPARSE), [{"puzzle": each} for each in found])

    def test_a_conflict_is_reported_when_nothing_comes_of_it(self):
        done = run("near", "11" + "." * 79)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("the givens conflict", done.stderr)
        done = run("near", "12" + "." * 79)
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))

    def test_minimal_results_only(self):
        found = lines("near", PATTERN)
        verdicts = lines("inspect", stdin="\n".join(found))
        minimal = [each for each, word in zip(found, verdicts, strict=True) if word == "minimal"]
        self.assertLess(len(minimal), len(found))
        self.assertEqual(lines("near", "--minimal", PATTERN), minimal)

    def test_keeping_the_pattern(self):
        found = lines("near", "--remove", 2, "--add", 2, "--keep-pattern", PATTERN, PATTERN)
        self.assertGreater(len(found), 1)
        self.assertEqual(len(lines("canon", "--unique", *found)), len(found))
        self.assertTrue(all(pattern(each) == pattern(PATTERN) for each in found))

    def test_refusals(self):
        for words, cause in [
            (["near", "--add", 5, SPARSE], "--add"),
            (["near", "--keep-pattern", "--add", 2, SPARSE], "the same number"),
            (["near", FIXTURES / "deep-sukaku.txt"], "pencil marks"),
            (["inspect", FIXTURES / "deep-sukaku.txt"], "pencil marks"),
            (["inspect", "--unavoidable", 19, SPARSE], "--unavoidable"),
        ]:
            done = run(*words)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)


class Inspect(unittest.TestCase):
    def test_spare_givens_are_those_that_can_go(self):
        given = [cell for cell in range(81) if PUZZLE[cell] != "."]
        counts = lines("count", *(PUZZLE[:cell] + "." + PUZZLE[cell + 1 :] for cell in given))
        spare = [
            f"r{c // 9 + 1}c{c % 9 + 1}" for c, n in zip(given, counts, strict=True) if n == "1"
        ]
        self.assertEqual(lines("inspect", PUZZLE, SPARSE), ["spare " + " ".join(spare), "minimal"])
        self.assertEqual(
            objects("inspect", PUZZLE), [{"status": "unique", "minimal": False, "spare": spare}]
        )

    def test_an_improper_puzzle_gets_its_verdict(self):
        done = run("inspect", "--twins", "--json", "." * 81)
        self.assertEqual((json.loads(done.stdout), done.returncode), ({"status": "multiple"}, 1))

    def test_a_full_grid_has_too_many_sub_puzzles(self):
        done = run("inspect", "--sub-puzzles", *lines("sample", "--seed", 1))
        self.assertEqual((done.returncode, done.stdout), (2, "error\n"))

    def test_singles_need_the_empty_backdoor(self):
        (grid,) = lines("solve", PUZZLE)
        self.assertEqual(objects("inspect", "--backdoors", "." + grid[1:])[0]["backdoors"], [[]])

    def test_shuffle_takes_each_automorphism(self):
        grid = "".join(str((3 * r + r // 3 + c) % 9 + 1) for r in range(9) for c in range(9))
        found = objects("inspect", "--automorphisms", grid)[0]["automorphisms"]
        self.assertEqual(len(set(found)), objects("canon", grid)[0]["automorphisms"])
        for transform in found[::11]:
            self.assertEqual(lines("shuffle", "--transform", transform, grid), [grid])


class Sample(unittest.TestCase):
    def test_a_grid_depends_on_its_seed_and_index_alone(self):
        grids = lines("sample", "-n", 4, "--seed", 1)
        self.assertEqual(lines("solve", *grids), grids)
        self.assertEqual(len(set(grids)), 4)
        self.assertEqual(lines("sample", "-n", 4, "--seed", 1, "--shard", "2/2"), grids[2:])

    @unittest.skipIf(SANITIZED, "a puzzle takes some hundred thousand searches")
    def test_a_puzzle_has_its_weight(self):
        (found,) = objects("sample", "--puzzles", "--seed", 1)
        self.assertEqual(lines("inspect", found["puzzle"]), ["minimal"])
        weight = math.comb(81, clues(found["puzzle"])) / math.comb(81, 26)
        self.assertAlmostEqual(found["weight"], weight, places=6)


class Hunt(InFolder):
    def assert_new_and_minimal(self, found):
        puzzles = [each["puzzle"] for each in found]
        self.assertEqual(set(lines("inspect", *puzzles)), {"minimal"})
        self.assertEqual(len(lines("canon", "--unique", *puzzles)), len(puzzles))
        self.assertEqual([each["clues"] for each in found], [*map(clues, puzzles)])

    def test_each_goal_prints_ever_better_puzzles(self):
        for goal, rounds, measure, reached in [
            ("fewer-clues", 4, lambda find: -find["clues"], -20),
            ("more-clues", 2, lambda find: find["clues"], 28),
            ("se", 2, lambda find: find["se"]["er"], 8.5),
        ]:
            with self.subTest(goal):
                found = hunt("--goal", goal, "--rounds", rounds)
                self.assert_new_and_minimal(found)
                measures = [*map(measure, found)]
                self.assertEqual(measures, sorted(set(measures)))
                self.assertGreaterEqual(measures[-1], reached)

    def test_a_target_of_bxb(self):
        (found,) = hunt("--bxb", "1-", "--start", PATTERN, "-n", 1)
        self.assertEqual(
            objects("grade", "--scale", "bxb", found["puzzle"]), [{"bxb": found["bxb"]}]
        )
        self.assertGreater(found["bxb"]["p"], 0)

    @unittest.skipIf(SANITIZED, "it takes seconds in the plain build")
    def test_diamonds_in_a_pattern(self):
        found = hunt("--pattern", PATTERN, "--diamond", "--se", "6-8", "-n", 1)
        self.assert_new_and_minimal(found)
        for each in found:
            self.assertEqual(pattern(each["puzzle"]), pattern(PATTERN))
            rating = objects("grade", "--scale", "se", each["puzzle"])[0]["se"]
            self.assertEqual(rating, each["se"])
            self.assertTrue(6 <= rating["er"] == rating["ep"] == rating["ed"] <= 8)

    def test_a_target_just_beyond_random_puzzles(self):
        for wanted in (21, 28):
            finds = hunt("--clues", wanted, "-n", 3, "--rounds", 6)
            self.assertEqual([each["clues"] for each in finds], [wanted] * 3)

    def test_known_puzzles_are_no_finds(self):
        known = self.folder / "known.txt"
        known.write_text(run("shuffle", "--seed", 1, SPARSE).stdout)
        found = hunt("--clues", 19, "--start", known, "--rounds", 2)
        self.assertCountEqual(
            [each["puzzle"] for each in found], set(lines("near", "--minimal", SPARSE)) - {SPARSE}
        )

    def test_threads_change_nothing_and_shards_differ(self):
        words = ["--clues", "-22", "--rounds"]
        alone = hunt(*words, 2, "--threads", 1)
        self.assertEqual(hunt(*words, 2, "--threads", 3), alone)
        self.assertEqual(hunt(*words, 4, "--shard", "1/2"), alone)
        self.assertNotIn(hunt(*words, 4, "--shard", "2/2")[0], alone)

    def test_a_stopped_hunt_goes_on_as_if_it_never_was(self):
        words = ["hunt", "--seed", "1", "--clues", "-22", "--rounds", "4"]
        resumed = [*words, "--resume", "-o", self.folder / "finds"]
        partial = self.folder / "finds.partial"
        with subprocess.Popen([NONET, *resumed], stderr=subprocess.DEVNULL) as process:
            while process.poll() is None and not (partial.exists() and partial.stat().st_size):
                time.sleep(0.002)
            process.send_signal(signal.SIGINT)
        self.assertEqual(process.returncode, -signal.SIGINT)
        self.assertGreater(json.loads((self.folder / "finds.checkpoint").read_text())["records"], 0)
        done, whole = run(*resumed), run(*words)
        self.assertEqual((self.folder / "finds").read_text(), whole.stdout)
        self.assertEqual(done.stderr.splitlines()[-1], whole.stderr.splitlines()[-1])

    def test_the_help_says_that_lines_are_refused(self):
        self.assertRegex(run("hunt", "--help").stdout, r"refuses\s+--lines")

    def test_too_few_finds_are_a_negative_answer(self):
        done = run("hunt", "--seed", 1, "--clues", 17, "--rounds", 1)
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertRegex(done.stderr, r"best after round 1: \S{81}\tclues=2\d")

    def test_refusals(self):
        for words, cause in [
            ([], "a goal or a target"),
            (["--clues", 16], "fewer than 17"),
            (["--ed", 9, "--se", 8], "never above"),
            (["--pearl", "--se", "-2.3"], "above 2.3"),
            (["--clues", 22, "--lines", "5-6"], "no lines"),
            (["--bxb", 15], "above 14"),
            (["--goal", "more-clues", "--pattern", PATTERN], "fixes the number"),
            (["--goal", "se", "-o", self.folder / "out"], "needs --resume"),
            (["--goal", "se", "--start", "." * 81], "unique solution"),
            (["--pattern", PATTERN, "--start", SPARSE], "not in the pattern"),
        ]:
            done = run("hunt", "--seed", 1, *words)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)


class Generate(unittest.TestCase):
    def test_pearls(self):
        puzzles = lines("generate", "-n", 2, "--seed", 1, "--pearl", "--ed", "2.5-")
        for answer in objects("grade", "--scale", "se", *puzzles):
            self.assertTrue(answer["se"]["er"] == answer["se"]["ep"] >= answer["se"]["ed"] >= 2.5)

    @unittest.skipIf(SANITIZED, "it takes a second in the plain build")
    def test_eighteen_clues(self):
        (found,) = objects("generate", "--seed", 1, "--clues", 18, "--solutions")
        self.assertEqual(clues(found["puzzle"]), 18)
        self.assertEqual(lines("solve", found["puzzle"]), [found["solution"]])


if __name__ == "__main__":
    unittest.main()
