"""The package gives the command's answers."""

import dataclasses
import json
import unittest

import nonet
from harness import lines, objects, run
from samples import CONFLICTING, IMPROPER, MULTIPLE, PUZZLE, generated, sukaku_of


def plain(value):
    """As JSON has it, less the keys that are empty."""
    if dataclasses.is_dataclass(value):
        value = dataclasses.asdict(value)
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items() if each not in (None, (), [], 0)}
    return [plain(each) for each in value] if isinstance(value, list | tuple) else value


def flags(options):
    for name, value in options.items():
        yield "--" + name.rstrip("_").replace("_", "-")
        if value is not True:
            yield ",".join(value) if isinstance(value, list) else value


class BruteForce(unittest.TestCase):
    puzzles = [*generated(20), *IMPROPER, sukaku_of(PUZZLE)]

    def test_solve(self):
        for options in [{}, {"first": True}, {"max_guesses": 1}]:
            answers = [nonet.solve(puzzle, **options) for puzzle in self.puzzles]
            self.assertEqual(
                [answer.solution or answer.verdict for answer in answers],
                lines("solve", *flags(options), *self.puzzles),
            )

    def test_count(self):
        self.assertEqual(
            [nonet.count(puzzle, limit=50) for puzzle in self.puzzles],
            [found["count"] for found in objects("count", "--limit", 50, *self.puzzles)],
        )

    def test_solutions(self):
        self.assertEqual(
            nonet.solutions(MULTIPLE, limit=7), lines("solve", "--all", "--limit", 7, MULTIPLE)
        )
        self.assertEqual(len(set(nonet.solutions(MULTIPLE))), nonet.count(MULTIPLE))

    def test_check(self):
        self.assertEqual(nonet.check(PUZZLE), [])
        self.assertEqual(
            [(each.digit, each.house, each.cells) for each in nonet.check(CONFLICTING)],
            [(3, "r1", (0, 1)), (3, "b1", (0, 1))],
        )


class Reasoning(unittest.TestCase):
    position = lines("generate", "--seed", 1, "--technique", "xy-chain", "--practice")[0]

    def assert_same_report(self, report, *arguments):
        (expected,) = objects(*arguments)
        self.assertEqual(plain(report.steps), plain(expected["steps"]))
        self.assertEqual(plain(report.mistake), expected.get("mistake"))
        self.assertEqual(list(report.cut_short), expected.get("cut_short", []))
        for key in ["kind", "status", "message"]:
            self.assertEqual(getattr(report, key), expected[key])
        self.assertEqual(json.loads(report.json)["position"], expected["position"])

    def test_reports(self):
        for call, options in [
            (nonet.explain, {}),
            (nonet.explain, {"short": True}),
            (nonet.explain, {"only": ["singles", "subsets"], "notation": "yas"}),
            (nonet.hint, {"without": "xy-chain,wings"}),
            (nonet.hint, {"only": "singles", "with_": "trial-and-error"}),
            (nonet.steps, {}),
        ]:
            with self.subTest(call=call.__name__, options=options):
                report = call(self.position, **options)
                self.assert_same_report(report, call.__name__, *flags(options), self.position)

    def test_settings(self):
        for technique, name, value in [
            ("xy-chain", "max_length", 3),
            ("pattern-overlay", "overlay_level", 3),
            ("tabling", "tabling", "chains"),
        ]:
            report = nonet.steps(self.position, only=technique, **{name: value})
            setting = f"{name.replace('_', '-')}={value}"
            self.assert_same_report(
                report, "steps", "-t", technique, "--set", setting, self.position
            )
            self.assertNotEqual(report, nonet.steps(self.position, only=technique))

    def test_no_steps(self):
        mistaken = nonet.Position(PUZZLE, entries=".4" + "." * 79)
        self.assertEqual(nonet.hint(mistaken).mistake.kind, "wrong-digit")
        self.assert_same_report(nonet.hint(mistaken), "hint", nonet.write(mistaken, "hodoku"))
        for puzzle in IMPROPER:
            self.assert_same_report(nonet.explain(puzzle), "explain", puzzle)

    def test_one_step(self):
        (expected,) = objects("hint", self.position)
        (step,) = nonet.hint(self.position).steps
        self.assertEqual(nonet.where(self.position, step), expected["where"])
        self.assertEqual(nonet.apply(self.position, step), nonet.position(expected["next"]))
        (other,) = objects("hint", "--notation", "if-then", self.position)[0]["steps"]
        self.assertEqual(nonet.notate(self.position, step, "if-then"), other["notation"])

    def test_every_step_of_a_path_is_proved(self):
        position = self.position
        report = nonet.explain(position)
        self.assertEqual(run("verify", stdin=report.json).returncode, 0)
        for step in report.steps:
            self.assertTrue(nonet.verify(position, step))
            forged = nonet.verify(position, dataclasses.replace(step, truths=(), witness=()))
            self.assertFalse(forged)
            self.assertTrue(forged.fault)
            position = nonet.apply(position, step)
        self.assertEqual(set(nonet.candidates(position)), {""})

    def test_draw(self):
        self.assertEqual(nonet.draw(PUZZLE) + "\n", run("draw", PUZZLE).stdout)
        step = nonet.explain(self.position).steps[0]
        self.assertEqual(
            nonet.draw(self.position, step, theme="dark", labels=False, arrows=2) + "\n",
            run(
                "draw", "--step=1", "--theme=dark", "--labels=no", "--arrows=2", self.position
            ).stdout,
        )
        arrows = nonet.count_arrows(self.position, step)
        whole = nonet.draw(self.position, step)
        self.assertEqual(nonet.draw(self.position, step, arrows=arrows), whole)
        self.assertNotEqual(nonet.draw(self.position, step, arrows=arrows - 1), whole)
        self.assertIn("&lt;script&gt;é", nonet.draw(PUZZLE, title="<script>é"))


class Grading(unittest.TestCase):
    puzzles = [PUZZLE, *generated(5)]

    def test_level_and_score(self):
        for puzzle, expected in zip(
            self.puzzles, objects("grade", "--why", *self.puzzles), strict=True
        ):
            grade = nonet.grade(puzzle)
            for key in ["level", "score", "version"]:
                self.assertEqual(getattr(grade, key), expected[key])
            self.assertEqual(grade.bottleneck, expected["bottleneck"]["technique"])
            self.assertEqual(
                [dataclasses.astuple(use) for use in grade.techniques],
                [(use["technique"], use["count"], use["points"]) for use in expected["techniques"]],
            )

    def test_other_scales(self):
        for scale in ["se", "whip", "depth", "bxb"]:
            found = objects("grade", "--scale", scale, *self.puzzles)
            for puzzle, expected in zip(self.puzzles, found, strict=True):
                self.assertEqual(
                    dataclasses.asdict(getattr(nonet, "grade_" + scale)(puzzle)),
                    {"verdict": "unique", **expected.pop(scale), **expected},
                )

    def test_an_improper_puzzle_has_only_its_verdict(self):
        for call in [nonet.grade, nonet.grade_se, nonet.grade_whip, nonet.grade_depth]:
            fields = dataclasses.asdict(call(MULTIPLE))
            self.assertEqual(fields.pop("verdict"), "multiple")
            fields.pop("version", None)
            self.assertLessEqual(set(fields.values()), {None, ()})


class Making(unittest.TestCase):
    def test_generate_and_grade_a_variant(self):
        request = ["--size", 6, "--rules", "killer,x", "--level", "easy", "--seed", 3, "--grades"]
        rows = [line.split("\t") for line in lines("generate", "-n", 2, *request)]
        made = list(nonet.generate_many(2, size=6, rules=["killer", "x"], level="easy", seed=3))
        grades = [nonet.grade(puzzle) for puzzle in made]
        self.assertEqual(
            [[p, g.level, str(g.score)] for p, g in zip(made, grades, strict=True)], rows
        )
        self.assertEqual(nonet.generate(clues=200, size=16, seed=1).count("given"), 200)

    def test_generate(self):
        for options in [
            {},
            {"level": "easy-medium", "symmetry": "rotate180", "clues": "28-32"},
            {"technique": ["naked-pair", "hidden-pair"], "minimal": True, "work_limit": 9999},
            {"se": 2.0, "only": "singles"},
            {"score": "500-", "pattern": "x" * 30 + "." * 21 + "x" * 30},
        ]:
            with self.subTest(options):
                expected = lines("generate", "-n", 3, "--seed", 2**64 - 1, *flags(options))
                self.assertEqual(list(nonet.generate_many(3, seed=2**64 - 1, **options)), expected)
                self.assertEqual(nonet.generate(seed=2**64 - 1, index=2, **options), expected[2])

    def test_no_seed_is_a_random_one(self):
        self.assertNotEqual(nonet.generate(), nonet.generate())
        self.assertNotEqual(nonet.shuffle(PUZZLE), nonet.shuffle(PUZZLE))

    def test_practice(self):
        (expected,) = lines("generate", "--seed", 4, "--technique", "x-wing", "--practice")
        self.assertEqual(nonet.practice("x-wing", seed=4), nonet.position(expected))

    def test_minimize_and_shuffle(self):
        full = nonet.solve(PUZZLE).solution
        self.assertEqual(
            [nonet.minimize(full, seed=5, index=index, symmetry="diagonal") for index in (0, 1)],
            lines("minimize", "--seed", 5, "--symmetry", "diagonal", full, full),
        )
        self.assertEqual(
            [nonet.shuffle(PUZZLE, seed=5, index=index).givens for index in (0, 1)],
            lines("shuffle", "--seed", 5, PUZZLE, PUZZLE),
        )

    def test_canon(self):
        for puzzle in [PUZZLE, sukaku_of(PUZZLE)]:
            self.assertEqual([plain(nonet.canon(puzzle))], objects("canon", puzzle))
        canon = nonet.canon(PUZZLE)
        self.assertEqual(nonet.transform(PUZZLE, canon.transform).givens, canon.canon)


class Lists(unittest.TestCase):
    def test_techniques(self):
        expected = objects("techniques")
        for row in expected:
            row["by_default"] = row.pop("default")
        self.assertEqual(plain(nonet.techniques()), plain(expected))

    def test_formats(self):
        rows = lines("convert", "--list")
        self.assertEqual(
            [(each.name, each.writable) for each in nonet.formats()],
            [(row.split()[0], "read only" not in row) for row in rows],
        )

    def test_version(self):
        self.assertEqual(nonet.__version__, lines("--version")[0].split()[1])


if __name__ == "__main__":
    unittest.main()
