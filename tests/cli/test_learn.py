"""explain, hint, steps, techniques and logic."""

import json
import unittest

from harness import lines, objects, run

PUZZLES = lines("generate", "-n", 40, "--seed", 2)
SOLUTIONS = lines("solve", stdin="\n".join(PUZZLES))
CATALOGUE = {row["id"]: row for row in objects("techniques")}
LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"]


def name(cell, digit):
    return f"{digit}r{cell // 9 + 1}c{cell % 9 + 1}"


def verify(document):
    done = run("verify", stdin=json.dumps(document))
    return done.returncode, (done.stdout + done.stderr).strip()


def key_steps(path):
    return [step for step in path["steps"] if CATALOGUE[step["technique"]]["family"] != "singles"]


def level(path):
    return max(LEVELS.index(CATALOGUE[step["technique"]]["level"]) for step in path["steps"])


class Explain(unittest.TestCase):
    def test_paths_reach_the_solution_and_are_proved(self):
        done = run("explain", "--json", stdin="\n".join(PUZZLES))
        for line, solution in zip(done.stdout.splitlines(), SOLUTIONS, strict=True):
            path = json.loads(line)
            placed = {each for step in path["steps"] for each in step["place"]}
            blanks = [cell for cell, char in enumerate(path["position"]["givens"]) if char == "."]
            self.assertEqual(placed, {name(cell, solution[cell]) for cell in blanks})
        self.assertEqual(run("verify", stdin=done.stdout).returncode, 0)

    def test_short_paths_are_proved_shorter_and_no_harder(self):
        usual = objects("explain", stdin="\n".join(PUZZLES))
        short = objects("explain", "--short", stdin="\n".join(PUZZLES))
        for one, other in zip(usual, short, strict=True):
            self.assertLessEqual(len(key_steps(other)), len(key_steps(one)))
            self.assertLessEqual(level(other), level(one))
        self.assertLess(
            sum(len(key_steps(path)) for path in short),
            0.6 * sum(len(key_steps(path)) for path in usual),
        )
        self.assertEqual(run("verify", stdin="\n".join(map(json.dumps, short))).returncode, 0)

    def test_improper_puzzles_are_told_so(self):
        cases = {
            "." * 81: "multiple",
            "55".ljust(81, "."): "conflict",
            "12345678.........9".ljust(81, "."): "none",
        }
        for command in ("explain", "hint"):
            for puzzle, status in cases.items():
                done = run(command, "--json", puzzle)
                answer = json.loads(done.stdout)
                self.assertEqual(
                    (done.returncode, answer["status"], answer["steps"]), (1, status, [])
                )

    def test_guessing_runs_only_on_request_and_is_never_proved(self):
        example = CATALOGUE["x-wing"]["example"]
        self.assertEqual(objects("explain", "--only", "singles", example)[0]["status"], "stuck")
        (path,) = objects("explain", "--only", "singles,guessing", example)
        self.assertEqual(path["status"], "solved")
        self.assertIn("(guessing)", verify(path)[1])

    def test_uniqueness_needs_givens_with_one_solution(self):
        example = CATALOGUE["unique-rectangle"]["example"]
        ask = ["steps", "-t", "unique-rectangle"]
        (found,) = objects(*ask, example)
        self.assertTrue(found["steps"])
        self.assertFalse(objects(*ask, "--no-uniqueness", example)[0]["steps"])
        self.assertFalse(objects(*ask, *lines("convert", "--to", "sukaku", example))[0]["steps"])
        found["position"]["basis"] = "pencil-marks"
        self.assertIn("assumes one solution", verify(found)[1])

    def test_a_mined_case_is_a_position(self):
        case = lines("regress", "--mine", "exocet", "-n", 1, "--seed", 1)[0]
        self.assertTrue(objects("steps", "-t", "exocet", case)[0]["steps"])

    def test_an_unknown_technique_is_named(self):
        done = run("explain", "--only", "singles,x-wnig", PUZZLES[0])
        self.assertEqual(done.returncode, 2)
        self.assertIn("'x-wnig'; did you mean 'x-wing'", done.stderr)


class Hint(unittest.TestCase):
    def test_following_hints_finishes_the_puzzles(self):
        positions = PUZZLES[:12]
        for _ in range(200):
            hints = objects("hint", stdin="\n".join(positions))
            if all(hint["status"] == "solved" for hint in hints):
                break
            positions = [hint.get("next", old) for hint, old in zip(hints, positions, strict=True)]
        self.assertEqual(
            [line.split(":")[3].replace("+", "") for line in positions], SOLUTIONS[:12]
        )

    def test_following_hints_from_a_pencil_mark_grid_keeps_uniqueness(self):
        grid = run(
            "convert", "--to", "pencilmarks", CATALOGUE["unique-rectangle"]["example"]
        ).stdout
        (hint,) = objects("hint", "--only", "unique-rectangle", stdin=grid)
        self.assertEqual(hint["position"]["basis"], "solved-cells")
        self.assertEqual(objects("hint", hint["next"])[0]["position"]["basis"], "givens")

    def test_a_grid_that_needs_its_marks_stays_a_puzzle_from_hint_to_hint(self):
        (marks,) = lines("minimize", stdin=run("convert", "--to", "sukaku", PUZZLES[0]).stdout)
        grid = run("convert", "--to", "pencilmarks", marks).stdout
        (hint,) = objects("hint", stdin=grid)
        self.assertEqual(hint["position"]["basis"], "solved-cells")
        self.assertEqual(lines("solve", hint["next"]), SOLUTIONS[:1])

    def test_mistakes_are_named(self):
        for puzzle, solution in zip(PUZZLES[:5], SOLUTIONS, strict=False):
            cell = puzzle.rindex(".")
            wrong = int(solution[cell]) % 9 + 1
            triple = f"{solution[cell]}{cell // 9 + 1}{cell % 9 + 1}"
            entered = f"{puzzle[:cell]}+{wrong}{puzzle[cell + 1 :]}"
            planted = f":0000:x:{entered}::::\n:0000:x:{puzzle}:{triple}:::"
            self.assertEqual(
                [hint["mistake"] for hint in objects("hint", stdin=planted)],
                [
                    {"kind": "wrong-digit", "candidate": name(cell, wrong)},
                    {"kind": "removed-candidate", "candidate": name(cell, solution[cell])},
                ],
            )

    def test_each_stage_holds_back_the_next(self):
        (full,) = objects("hint", PUZZLES[0])
        first, second, third = (
            run("hint", "--stage", stage, PUZZLES[0]).stdout for stage in (1, 2, 3)
        )
        (step,) = full["steps"]
        self.assertEqual([step["title"] in first, full["where"] in first], [True, False])
        self.assertEqual([full["where"] in second, step["text"] in second], [True, False])
        self.assertIn(step["text"], third)
        self.assertNotIn("steps", objects("hint", "--stage", "where", PUZZLES[0])[0])

    def test_a_large_exotic_pattern_is_where_to_look(self):
        for technique, where in {
            "msls": "the empty cells where rows 2, 3 and 4 cross columns 5, 6, 7, 8 and 9",
            "sk-loop": "r1c28, r2c1379, r3c28, r7c28, r8c1379 and r9c28",
        }.items():
            (hint,) = objects("hint", "--only", technique, CATALOGUE[technique]["example"])
            self.assertEqual(hint["where"], f"Look at {where}.")

    def test_a_single_is_explained_by_cross_hatching(self):
        puzzle = "...1.....,......1..,.........,.1.......,.........,.........,..1......".replace(
            ",", ""
        ).ljust(81, ".")
        (step,) = objects("steps", "-t", "hidden-single", puzzle)[0]["steps"]
        self.assertEqual(
            step["text"],
            "The 1s at r1c4, r2c7, r4c2 and r7c3 rule out every other empty cell of box 1, "
            "so its 1 goes in r3c1.",
        )


class Logic(unittest.TestCase):
    def setUp(self):
        self.example = CATALOGUE["x-wing"]["example"]
        self.fish = objects("hint", "--only", "x-wing", self.example)[0]["steps"][0]

    def ask(self, truths, links):
        return objects(
            "logic", "--truths", " ".join(truths), "--links", ",".join(links), self.example
        )[0]

    def test_a_fish_has_rank_0_in_either_notation(self):
        barker = [
            [f"{each[1:]}{each[0]}" for each in self.fish[key]] for key in ("truths", "links")
        ]
        for sets in ((self.fish["truths"], self.fish["links"]), barker):
            answer = self.ask(*sets)
            self.assertEqual((answer["rank"], answer["rank_0_links"]), (0, self.fish["links"]))
            self.assertEqual(answer["steps"][0]["eliminate"], self.fish["eliminate"])
            self.assertEqual(verify(answer)[0], 0)

    def test_it_says_why_nothing_follows(self):
        self.assertIn(
            "no link covers", self.ask(self.fish["truths"], self.fish["links"][:1])["reason"]
        )
        self.assertIn("at rank 1", self.ask(self.fish["truths"][:1], self.fish["links"])["reason"])
        self.assertIn(
            "'5x2' is not a set", run("logic", "--truths", "r1c1 5x2", self.example).stderr
        )

    def test_any_step_has_a_rank(self):
        for technique, words in {
            "swordfish": "3 links",
            "xy-wing": "rank 1",
            "sk-loop": "rank 0",
        }.items():
            (hint,) = objects(
                "hint", "--only", technique, "--notation", "barker", CATALOGUE[technique]["example"]
            )
            self.assertIn(words, hint["steps"][0]["notation"])


if __name__ == "__main__":
    unittest.main()
