"""grade, on Nonet's own scale."""

import statistics
import unittest
from collections import Counter

from harness import FIXTURES, lines, objects, run

LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"]
PINS = [
    line.split("\t")
    for line in (FIXTURES / "stored" / "grades-1.txt").read_text().splitlines()
    if not line.startswith("#")
]
PUZZLES = "".join(puzzle + "\n" for puzzle, _ in PINS)
FULL_GRID = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"


class Grade(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.grades = objects("grade", "--why", stdin=PUZZLES)

    def test_version_1_never_changes_even_in_disguise(self):
        shuffled = run("shuffle", "--seed", 1, stdin=PUZZLES).stdout
        got = lines("grade", "--why", "--scale-version", 1, stdin=shuffled)
        self.assertEqual(got, [grade for _, grade in PINS])

    def test_points_add_up_and_the_hardest_technique_is_the_bottleneck(self):
        for grade in self.grades:
            self.assertEqual(sum(use["points"] for use in grade["techniques"]), grade["score"])
            self.assertEqual(grade["bottleneck"]["technique"], grade["techniques"][-1]["technique"])
            self.assertEqual(grade["version"], 1)

    def test_the_score_rises_with_the_level(self):
        grades = objects("grade", stdin=run("generate", "-n", 150, "--seed", 1).stdout)
        grades += [grade for grade in self.grades if grade["level"] == "extreme"]
        medians = [
            statistics.median(grade["score"] for grade in grades if grade["level"] == level)
            for level in LEVELS
        ]
        self.assertEqual(medians, sorted(set(medians)))

    def test_a_game_is_graded_as_it_was_set(self):
        puzzle = PINS[0][0]
        wrong_entry = f":0000:x:{puzzle.replace('.', '+1', 1)}::::"
        self.assertEqual(lines("grade", wrong_entry), lines("grade", puzzle))

    def test_a_full_grid_takes_no_effort(self):
        self.assertEqual(lines("grade", "--why", FULL_GRID), ["beginner 0"])

    def test_improper_puzzles_get_their_verdict(self):
        grids = ["." * 81, "11" + "." * 79, "12345678." + "." * 8 + "9" + "." * 63]
        done = run("grade", *grids)
        self.assertEqual((done.returncode, done.stdout), (1, "multiple\nconflict\nnone\n"))
        self.assertEqual(objects("grade", grids[0]), [{"status": "multiple"}])

    def test_the_summary_counts_levels_and_then_verdicts(self):
        easier = [i for i, grade in enumerate(self.grades) if grade["level"] in LEVELS[:3]]
        counts = Counter(self.grades[i]["level"] for i in easier)
        expected = [(level, counts[level]) for level in LEVELS[:3]] + [("multiple", 1)]
        collection = "." * 81 + "\n" + "".join(PINS[i][0] + " note\n" for i in reversed(easier))
        (summary,) = objects("grade", "--summary", stdin=collection)
        self.assertEqual(list(summary["counts"].items()), expected)
        table = [row.split()[:2] for row in lines("grade", "--summary", stdin=collection)[1:]]
        rows = expected + [("total", len(easier) + 1)]
        self.assertEqual(table, [[name, str(count)] for name, count in rows])

    def test_an_unknown_version_or_scale_is_refused(self):
        for option in [("--scale-version", 2), ("--scale", "nonnet")]:
            self.assertEqual(run("grade", *option, FULL_GRID).returncode, 2)


if __name__ == "__main__":
    unittest.main()
