"""generate."""

import csv
import tempfile
import unittest

from harness import lines, objects, run

# An extreme puzzle takes too long to find here.
LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master"]
PATTERN = "x.x.x...........x.x.x.xx....x...xx.x....x....x.xx...x....xx.x.x.x...........x.x.x"
MOTIONS = {
    "rotate180": [lambda r, c: (8 - r, 8 - c)],
    "rotate90": [lambda r, c: (c, 8 - r)],
    "horizontal": [lambda r, c: (8 - r, c)],
    "vertical": [lambda r, c: (r, 8 - c)],
    "diagonal": [lambda r, c: (c, r)],
    "antidiagonal": [lambda r, c: (8 - c, 8 - r)],
    "both-axes": [lambda r, c: (8 - r, c), lambda r, c: (r, 8 - c)],
    "both-diagonals": [lambda r, c: (c, r), lambda r, c: (8 - c, 8 - r)],
    "dihedral": [lambda r, c: (c, r), lambda r, c: (c, 8 - r)],
}


def text(rows):
    return "".join(row + "\n" for row in rows)


def clues(puzzle):
    return {divmod(cell, 9) for cell, char in enumerate(puzzle) if char != "."}


class Generate(unittest.TestCase):
    def generate(self, count, *options):
        """Exactly so many proper puzzles."""
        done = run("generate", "-n", count, "--seed", 1, *options)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertEqual(run("solve", stdin=done.stdout).returncode, 0)
        self.assertEqual(len(done.stdout.splitlines()), count)
        return done.stdout.splitlines()

    def assert_minimal(self, puzzles):
        fewer = [p[:i] + "." + p[i + 1 :] for p in puzzles for i in range(81) if p[i] != "."]
        self.assertEqual(set(lines("solve", stdin=text(fewer))), {"multiple"})

    def assert_stops(self, reason, *options):
        done = run("generate", "--seed", 1, *options)
        self.assertEqual(done.returncode, 1)
        self.assertIn(reason, done.stderr)
        return done

    def test_plain_puzzles_are_minimal(self):
        self.assert_minimal(self.generate(10))

    def test_each_level(self):
        for level in LEVELS:
            grades = objects("grade", stdin=text(self.generate(1, "--level", level)))
            self.assertEqual({grade["level"] for grade in grades}, {level})

    def test_grades_has_the_rating_that_was_asked_for(self):
        request = ["generate", "--seed", 1, "--se", "3.0-4.2", "--grades"]
        (row,) = csv.DictReader(lines(*request, "--format", "csv"))
        rated = lines("serate", "--format", "%r %p %d", stdin=row["puzzle"])
        self.assertEqual([f"{row['er']} {row['ep']} {row['ed']}"], rated)
        self.assertEqual(objects(*request)[0]["se"]["er"], float(row["er"]))
        self.assertEqual(
            objects("generate", "--seed", 1, "--bxb", 0, "--grades")[0]["bxb"], {"p": 0}
        )

    def test_ranges(self):
        for grade in objects("grade", stdin=text(self.generate(3, "--score", "900-950"))):
            self.assertTrue(900 <= grade["score"] <= 950)
        rated = text(self.generate(3, "--se", "3.0-4.2"))
        for grade in objects("grade", "--scale", "se", stdin=rated):
            self.assertTrue(3.0 <= grade["se"]["er"] <= 4.2)
        for clue_range, expected in [("22", {22}), ("40-42", {40, 41, 42}), ("60-", {60})]:
            count = 12 if len(expected) > 1 else 2
            puzzles = self.generate(count, "--clues", clue_range)
            self.assertEqual({len(clues(puzzle)) for puzzle in puzzles}, expected)

    def test_each_symmetry(self):
        for name, motions in MOTIONS.items():
            for given in map(clues, self.generate(3, "--symmetry", name)):
                for motion in motions:
                    self.assertEqual({motion(*cell) for cell in given}, given, name)

    def test_minimal_holds_clue_by_clue_under_a_symmetry(self):
        self.assert_minimal(self.generate(3, "--minimal", "--symmetry", "rotate180"))

    def test_a_pattern(self):
        for puzzle in self.generate(1, "--pattern", PATTERN):
            self.assertEqual(clues(puzzle), clues(PATTERN))

    def test_a_pattern_from_a_ruled_file(self):
        rows = [" | ".join(PATTERN[i + j : i + j + 3] for j in (0, 3, 6)) for i in range(0, 81, 9)]
        rule = ["----+-----+----"]
        with tempfile.NamedTemporaryFile("w") as file:
            file.write(text(rows[:3] + rule + rows[3:6] + rule + rows[6:]))
            file.flush()
            (puzzle,) = self.generate(1, "--pattern", file.name)
        self.assertEqual(clues(puzzle), clues(PATTERN))

    def test_a_technique_is_needed_and_enough(self):
        puzzles = self.generate(3, "--technique", "XY-Wing")
        for path in objects("explain", stdin=text(puzzles)):
            self.assertIn("xy-wing", [step["technique"] for step in path["steps"]])
        for grade in objects("grade", "--why", stdin=text(puzzles)):
            self.assertEqual(grade["bottleneck"]["technique"], "xy-wing")

    def test_practice_starts_where_the_technique_is_the_easiest_step(self):
        positions = self.generate(3, "--technique", "hidden-pair", "--practice")
        for hint in objects("hint", stdin=text(positions)):
            self.assertEqual(hint["steps"][0]["technique"], "hidden-pair")

    def test_only_limits_what_a_solver_needs(self):
        puzzles = text(self.generate(3, "--only", "pointing", "--level", "medium"))
        self.assertEqual(run("explain", "--only", "singles,pointing", stdin=puzzles).returncode, 0)

    def test_threads_shards_and_the_count_change_nothing(self):
        for count, request in [(100, []), (40, ["--level", "easy"]), (4, ["--clues", "22"])]:
            whole = self.generate(count, *request, "--threads", 1)
            self.assertEqual(self.generate(count, *request, "--threads", 3), whole)
            self.assertEqual(self.generate(3, *request), whole[:3])
            shared = ["generate", "-n", count, "--seed", 1, *request, "--shard"]
            self.assertEqual([row for i in (1, 2, 3) for row in lines(*shared, f"{i}/3")], whole)

    def test_a_drawn_seed_is_reported_and_repeats_the_run(self):
        first, second = run("generate"), run("generate")
        self.assertNotEqual(first.stdout, second.stdout)
        self.assertEqual(run("generate", "--seed", first.stderr.split()[-1]).stdout, first.stdout)

    def test_every_format_holds_the_same_columns(self):
        request = [
            "generate",
            "-n",
            3,
            "--seed",
            1,
            "--level",
            "-medium",
            "--solutions",
            "--grades",
        ]
        rows = [line.split("\t") for line in lines(*request)]
        table = list(csv.reader(lines(*request, "--format", "csv")))
        self.assertEqual(table, [["puzzle", "solution", "level", "score"], *rows])
        self.assertEqual([[str(v) for v in each.values()] for each in objects(*request)], rows)
        for puzzle, solution, level, score in rows:
            self.assertEqual(lines("solve", puzzle), [solution])
            self.assertEqual(lines("grade", puzzle), [f"{level} {score}"])

    def test_the_impossible_is_refused_with_its_reason(self):
        self.assert_stops("fewer than 17", "--clues", "-16")
        self.assert_stops("symmetry", "--clues", "26-27", "--symmetry", "rotate90")
        self.assert_stops("above that level", "--technique", "x-wing", "--level", "easy")
        self.assert_stops("below that level", "--only", "pointing", "--level", "expert")
        self.assert_stops("higher score", "--level", "master", "--score", "-500")
        self.assert_stops("lacks that symmetry", "--pattern", PATTERN, "--symmetry", "diagonal")
        self.assert_stops("two lines", "--pattern", "." * 18 + "x" * 63)

    def test_contradictions_are_refused_before_any_search(self):
        for reason, request in [
            ("lower SE", "--level easy --se 9.0-9.5"),
            ("lower SE", "--level medium --se 4.2-"),
            ("lower SE", "--only pointing --se 2.8-"),
            ("lower SE", "--score -100 --se 3-"),
            ("higher SE", "--level extreme --se 1.0-2.0"),
            ("higher SE", "--level easy --se -1.5"),
            ("higher SE", "-t x-wing --se 1.0-1.5"),
            ("higher SE", "-t xy-wing --se -3.4"),
            ("higher SE", "--minimal --se 1.0"),
            ("no rating", "--se 1.3"),
            ("no rating", "--se 6.3-6.4"),
            ("above 11.9", "--se 12-"),
            ("more than 40", "--minimal --clues 41"),
            ("more than 40", "--minimal --pattern " + "x" * 81),
            ("so many clues", "--level hard --clues 78"),
            ("higher score", "-t x-wing --score -100"),
            ("allow it too", "-t x-wing --only singles"),
        ]:
            with self.subTest(request):
                self.assert_stops(reason, *request.split(), "--work-limit", 1)

    def test_no_request_that_a_puzzle_meets_is_called_impossible(self):
        puzzles = text(self.generate(300))
        grades = objects("grade", "--why", stdin=puzzles)
        ratings = lines("serate", "--format", "%r", stdin=puzzles)
        met = {
            (grade["level"], grade["bottleneck"]["technique"], rating)
            for grade, rating in zip(grades, ratings, strict=True)
            if float(rating) < 7
        }
        self.assertGreater(len(met), 20)
        for level, technique, rating in met:
            request = ["--level", level, "-t", technique, "--se", rating, "--work-limit", 1]
            self.assertRegex(run("generate", "--seed", 1, *request).stderr, "^$|work limit")

    def test_only_is_all_that_a_solver_needs_even_with_a_technique(self):
        puzzles = text(self.generate(6, "-t", "pointing", "--only", "hidden-pair"))
        solved = run("explain", "--only", "singles,hidden-pair", stdin=puzzles)
        self.assertEqual(solved.returncode, 0)

    def test_different_requests_with_one_seed_share_no_solution(self):
        requests = ["", "--clues 38", "--clues 32", "--symmetry rotate180", "--symmetry vertical"]
        requests += ["--level easy", "--level easy-medium", "--only singles", "--minimal"]
        puzzles = [puzzle for each in requests for puzzle in self.generate(10, *each.split())]
        self.assertEqual(len(set(lines("solve", stdin=text(puzzles)))), len(puzzles))

    def test_the_work_limit_keeps_what_was_found(self):
        request = ["--technique", "skyscraper", "--only", "skyscraper"]
        done = self.assert_stops("work limit of 48 tries", "-n", 99, *request, "--work-limit", 48)
        found = done.stdout.splitlines()
        self.assertIn(f"after {len(found)} of 99", done.stderr)
        self.assertGreater(len(found), 0)
        self.assertEqual(self.generate(len(found), *request), found)

    def test_resuming_a_stopped_run_keeps_its_status(self):
        request = ["--clues", "18", "--work-limit", 5, "--seed", 1]
        with tempfile.TemporaryDirectory() as folder:
            for _ in range(2):
                done = run("generate", *request, "-o", f"{folder}/out.txt", "--resume")
                self.assertEqual(done.returncode, 1)

    def test_bad_requests_name_the_option(self):
        for option, value in [
            ("--level", "tricky"),
            ("--clues", "30-20"),
            ("--se", "7.25"),
            ("--symmetry", "round"),
            ("--pattern", "xx.."),
            ("--technique", "x-wang"),
        ]:
            done = run("generate", option, value)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(value, done.stderr)
        self.assertEqual(run("generate", "--practice").returncode, 2)


if __name__ == "__main__":
    unittest.main()
