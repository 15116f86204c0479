"""generate and grade, for other sizes and rules."""

import csv
import json
import unittest

from harness import FIXTURES, InFolder, lines, objects, run

KEYS = {
    "x": ["diagonal+", "diagonal-"],
    "windoku": ["extraregion"],
    "killer": ["killercage"],
    "thermo": ["thermometer"],
    "arrow": ["arrow"],
    "kropki": ["difference", "ratio"],
    "xv": ["xv"],
    "sandwich": ["sandwichsum"],
    "whispers": ["whispers"],
    "renban": ["renban"],
    "anti-knight": ["antiknight"],
    "non-consecutive": ["nonconsecutive"],
    "thermo,arrow,kropki": ["thermometer", "arrow", "difference", "ratio"],
    "quadruple,little killer": ["quadruple", "littlekillersum"],
}


def generate(count, *options):
    return [json.loads(line) for line in lines("generate", "-n", count, "--seed", 1, *options)]


def text(puzzles):
    return "".join(json.dumps(puzzle) + "\n" for puzzle in puzzles)


def place(name):
    row, column = name[1:].split("C")
    return int(row) - 1, int(column) - 1


def cells_of(puzzle):
    return {(r, c): cell for r, row in enumerate(puzzle["grid"]) for c, cell in enumerate(row)}


def givens(puzzle):
    return {at for at, cell in cells_of(puzzle).items() if cell.get("given")}


def is_one_piece(cells):
    piece = {min(cells)}
    for _ in cells:
        piece |= {(r, c) for r, c in cells if any(abs(r - y) + abs(c - x) == 1 for y, x in piece)}
    return piece == set(cells)


class GenerateVariants(InFolder):
    def assert_level(self, puzzles, level):
        grades = objects("grade", stdin=text(puzzles))
        self.assertEqual([grade.get("level") for grade in grades], [level] * len(puzzles))

    def test_each_rule_is_there_and_matters(self):
        for rules, keys in KEYS.items():
            with self.subTest(rules):
                puzzles = generate(2, "--size", 6, "--rules", rules, "--level", "medium")
                self.assert_level(puzzles, "medium")
                without = [
                    {k: v for k, v in p.items() if k != key} for p in puzzles for key in keys
                ]
                verdicts = objects("solve", stdin=text(without))
                self.assertEqual({each["status"] for each in verdicts}, {"multiple"})

    def test_an_easy_sandwich_needs_its_sums_only_in_nearly_full_lines(self):
        puzzles = generate(2, "--rules", "sandwich", "--level", "easy")
        for grade in objects("grade", "--why", stdin=text(puzzles)):
            self.assertEqual(grade["level"], "easy")
            self.assertIn("last-fillings", [use["technique"] for use in grade["techniques"]])

    def test_every_level(self):
        for level in ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"]:
            self.assert_level(generate(1, "--rules", "x", "--level", level), level)

    def test_sizes_and_their_solutions(self):
        for size in [4, 5, 10, 16, 25]:
            (made,) = objects(
                "generate", "--seed", 1, "--size", size, "--level", "beginner", "--solutions"
            )
            self.assertEqual(made["puzzle"]["size"], size)
            (solved,) = objects("solve", stdin=json.dumps(made))
            self.assertEqual((solved["status"], solved["solution"]), ("unique", made["solution"]))

    def test_a_killer_is_covered_by_small_cages_and_has_no_givens(self):
        for level in ["easy", "medium"]:
            puzzles = generate(2, "--rules", "killer", "--level", level)
            self.assert_level(puzzles, level)
            for puzzle in puzzles:
                cages = [[place(name) for name in cage["cells"]] for cage in puzzle["killercage"]]
                self.assertEqual(givens(puzzle), set())
                self.assertEqual(
                    sorted(at for cage in cages for at in cage), list(cells_of(puzzle))
                )
                self.assertTrue(all(map(is_one_piece, cages)))
                self.assertGreater(sum(2 <= len(cage) <= 5 for cage in cages), 0.85 * len(cages))

    def test_a_large_killer_leaves_room_for_another_rule(self):
        (puzzle,) = generate(1, "--size", 16, "--rules", "killer,x", "--level", "easy")
        self.assertLess(sum(len(cage["cells"]) for cage in puzzle["killercage"]), 16 * 16)
        self.assert_level([puzzle], "easy")

    def test_the_fewest_givens_are_not_refused(self):
        (crossed,) = generate(1, "--size", 4, "--rules", "x", "--clues", 3)
        (apart,) = generate(1, "--size", 6, "--rules", "non-consecutive", "--clues", "-4")
        self.assertEqual(len(givens(crossed)), 3)
        self.assertLessEqual(len(givens(apart)), 4)

    def test_jigsaw_regions_are_whole_and_not_boxes(self):
        for size, height in [(6, 2), (7, 1), (9, 3), (12, 3)]:
            (puzzle,) = generate(1, "--size", size, "--rules", "jigsaw", "--level", "easy")
            regions = {}
            for (r, c), cell in cells_of(puzzle).items():
                box = r // height * height + c // (size // height)
                regions.setdefault(cell.get("region", box), []).append((r, c))
            self.assertTrue(any("region" in cell for cell in cells_of(puzzle).values()))
            self.assertEqual([len(region) for region in regions.values()], [size] * size)
            self.assertTrue(all(map(is_one_piece, regions.values())))

    def test_no_sign_for_odd_or_even_lies_under_a_given(self):
        puzzles = generate(6, "--rules", "odd-even", "--level", "medium")
        self.assert_level(puzzles, "medium")
        for puzzle in puzzles:
            signs = {place(clue["cell"]) for clue in puzzle["odd"] + puzzle["even"]}
            self.assertEqual(signs & givens(puzzle), set())

    def test_lines_neither_meet_nor_cross(self):
        for puzzle in generate(3, "--rules", "thermo,whispers,renban", "--level", "easy"):
            clues = puzzle["thermometer"] + puzzle["whispers"] + puzzle["renban"]
            paths = [[place(name) for name in line] for clue in clues for line in clue["lines"]]
            points = [(2 * r, 2 * c) for path in paths for r, c in path]
            points += [(p[i][0] + r, p[i][1] + c) for p in paths for i, (r, c) in enumerate(p[1:])]
            self.assertEqual(len(points), len(set(points)))

    def test_symmetry_clues_score_and_minimal(self):
        for puzzle in generate(3, "--size", 8, "--symmetry", "rotate90", "--clues", "28-32"):
            self.assertEqual(givens(puzzle), {(c, 7 - r) for r, c in givens(puzzle)})
            self.assertIn(len(givens(puzzle)), range(28, 33))
        scored = generate(3, "--rules", "jigsaw", "--score", "1000-1300")
        for grade in objects("grade", stdin=text(scored)):
            self.assertIn(grade["score"], range(1000, 1301))
        (minimal,) = generate(1, "--size", 6, "--rules", "x", "--minimal")
        smaller = json.loads(run("minimize", stdin=text([minimal])).stdout.splitlines()[0])
        self.assertEqual(givens(smaller), givens(minimal))

    def test_a_seed_gives_the_same_on_any_threads_and_in_shards(self):
        request = ["generate", "-n", 12, "--seed", 5, "--size", 6, "--rules", "killer"]
        whole = lines(*request, "--threads", 1)
        self.assertEqual(lines(*request, "--threads", 3), whole)
        shards = lines(*request, "--shard", "1/2") + lines(*request, "--shard", "2/2")
        self.assertEqual(sorted(shards), sorted(whole))
        run(*request, "--resume", "-o", self.folder / "out")
        self.assertEqual((self.folder / "out").read_text().splitlines(), whole)

    def test_names_as_people_type_them(self):
        typed = generate(1, "--size", "6x6", "--rules", "Anti Knight, Thermo")
        self.assertEqual(typed, generate(1, "--rules", "thermometer,antiknight", "--size", 6))
        (one,) = generate(1, "--size", 6, "--rules", "diagonal+")
        self.assertEqual(set(one), {"size", "grid", "diagonal+"})

    def test_formats(self):
        classic = ["generate", "-n", 3, "--seed", 1]
        self.assertEqual(lines(*classic, "--size", 9, "--rules", "classic"), lines(*classic))
        as_objects = run(*classic, "--format", "fpuzzles-json").stdout
        self.assertEqual(lines("convert", "--to", "line", stdin=as_objects), lines(*classic))
        table = lines("generate", "--seed", 1, "--size", 4, "--grades", "--format", "csv")
        (row,) = csv.DictReader(table)
        self.assertEqual([json.loads(row["puzzle"])], generate(1, "--size", 4))
        self.assertEqual(row["level"], "beginner")

    def test_every_format_is_read_back(self):
        request = ["generate", "-n", 3, "--seed", 1, "--size", 6, "--rules", "thermo"]
        solutions = [each["solution"] for each in objects(*request, "--solutions")]
        for form in ["line", "csv", "jsonl", "fpuzzles-json"]:
            for columns in [[], ["--solutions", "--grades"]]:
                made = run(*request, "--format", form, *columns).stdout
                solved = objects("solve", stdin=made)
                self.assertEqual([each.get("solution") for each in solved], solutions, form)

    def test_refusals(self):
        for status, reason, *options in [
            (2, "from 4 to 25", "--size", 26),
            (2, "f-puzzles keys", "--rules", "kiler"),
            (1, "only of classic", "--size", 6, "--se", "7.1"),
            (1, "a prime", "--size", 7, "--rules", "windoku"),
            (1, "no grid of that size", "--size", 4, "--rules", "non-consecutive"),
            (1, "fewer cells", "--size", 4, "--clues", 20),
            (1, "every digit but one", "--size", 16, "--rules", "x", "--clues", 14),
            (1, "took too long", "--size", 25, "--minimal", "--work-limit", 300),
            (1, "too easy or too hard", "--size", 4, "--level", "hard", "--work-limit", 500),
        ]:
            done = run("generate", "--seed", 1, *options)
            self.assertEqual((done.returncode, done.stdout), (status, ""))
            self.assertIn(reason, done.stderr)


class GradeVariants(unittest.TestCase):
    def test_a_classic_grid_keeps_its_level_under_a_clue_that_says_nothing(self):
        classic = run("generate", "-n", 30, "--seed", 2, "--level", "beginner-medium").stdout
        plain = [
            json.loads(each) for each in lines("convert", "--to", "fpuzzles-json", stdin=classic)
        ]
        caged = [{**each, "killercage": [{"cells": ["R1C1", "R1C2"]}]} for each in plain]
        pairs = zip(
            objects("grade", stdin=classic), objects("grade", stdin=text(caged)), strict=True
        )
        for ours, theirs in pairs:
            self.assertEqual(ours["level"], theirs["level"])
            self.assertLess(abs(ours["score"] - theirs["score"]), 0.6 * ours["score"])

    def test_version_1_never_changes(self):
        stored = (FIXTURES / "stored" / "grades-1-variants.txt").read_text().splitlines()
        puzzles, grades = zip(*(line.split("\t") for line in stored if line[0] != "#"), strict=True)
        self.assertEqual(
            lines("grade", "--scale-version", 1, stdin="\n".join(puzzles)), list(grades)
        )

    def test_another_scale_says_that_it_is_for_classic(self):
        done = run("grade", "--scale", "se", stdin="1...............")
        self.assertIn("the scale se covers only classic", done.stderr)

    def test_verdicts(self):
        grids = "1...............\n11..............\n12....3....3...4\n"
        self.assertEqual(lines("grade", stdin=grids), ["multiple", "conflict", "none"])

    def test_why_names_the_techniques_of_clues(self):
        puzzles = generate(1, "--rules", "killer", "--level", "easy")
        (grade,) = objects("grade", "--why", stdin=text(puzzles))
        self.assertIn("combinations", [use["technique"] for use in grade["techniques"]])
        self.assertEqual(sum(use["points"] for use in grade["techniques"]), grade["score"])


if __name__ == "__main__":
    unittest.main()
