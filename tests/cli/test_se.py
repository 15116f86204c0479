"""grade --scale se and serate. The ratings are those that Sudoku Explainer 1.2.1 gave."""

import tempfile
import unittest
from pathlib import Path

from harness import lines, objects, run

CHAIN = "..8.69..7..9.......5.23.....84...7.5....8..4..9...7.1.5.7.....3....46........3.26"
PEARL = "1..........7..5.69.5..6..24...1...9.........339..8.5.2..4..7.....39..4..61.5....."
DIAMOND = "..52.874....7.513.......8.......6...869...5..35..9......4...9..9...2.....72.....8"
MULTIPLE = CHAIN.replace("1", ".").replace("2", ".")
ALL_THREE = f"{CHAIN}\n{PEARL}\n{DIAMOND}\n"
COMMANDS = (["grade", "--scale", "se"], ["serate"])


class BothCommands(unittest.TestCase):
    def check(self, options, stdin, expected):
        for command in COMMANDS:
            with self.subTest(command=command):
                self.assertEqual(lines(*command, *options, stdin=stdin), expected)

    def test_default_format(self):
        self.check([], ALL_THREE, ["7.2/1.2/1.2", "3.4/3.4/2.6", "2.6/2.6/2.6"])

    def test_pearl_and_diamond(self):
        self.check(["--pearl"], ALL_THREE, ["20.0/1.2/1.2", "3.4/3.4/2.6", "2.6/2.6/2.6"])
        self.check(["--diamond"], ALL_THREE, ["20.0/1.2/1.2", "20.0/0.0/2.6", "2.6/2.6/2.6"])

    def test_format_codes(self):
        self.check(
            ["--format=%n %g ED=%r/%p/%d%t%R%l%D 100%% %"],
            f"{CHAIN} by %r\n",
            [f"1 {CHAIN} by %r ED=7.2/1.2/1.2\tForcing Chain", "Hidden Single 100% %"],
        )
        self.assertRegex(lines("serate", "-f", "%e", CHAIN)[0], r"^\d+\.\d\ds$")

    def test_unknown_code_is_refused(self):
        for command in COMMANDS:
            done = run(*command, "--format=%r %q", CHAIN)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn("'%q'", done.stderr)

    def test_input_and_output_files(self):
        for command in COMMANDS:
            with tempfile.TemporaryDirectory() as folder:
                source, target = Path(folder, "in.txt"), Path(folder, "out.txt")
                source.write_text(ALL_THREE)
                done = run(*command, f"--input={source}", f"--output={target}", "--format=%r")
                self.assertEqual((done.returncode, done.stdout), (0, ""))
                self.assertEqual(target.read_text(), "7.2\n3.4\n2.6\n")
        self.check(["--input=-"], PEARL, ["3.4/3.4/2.6"])


class Grade(unittest.TestCase):
    def test_json(self):
        self.assertEqual(
            objects("grade", "--scale", "se", stdin=f"{CHAIN}\n{MULTIPLE}\n"),
            [
                {"se": {"er": 7.2, "ep": 1.2, "ed": 1.2}, "rule": "Forcing Chain"},
                {"status": "multiple"},
            ],
        )

    def test_verdict_replaces_the_rating(self):
        done = run("grade", "--scale", "se", MULTIPLE)
        self.assertEqual((done.returncode, done.stdout), (1, "multiple\n"))
        self.assertEqual(
            lines("grade", "--scale", "se", "--format=%n %r", MULTIPLE), ["1 multiple"]
        )

    def test_format_and_json_exclude_each_other(self):
        done = run("grade", "--scale", "se", "--json", "--format=%r", CHAIN)
        self.assertEqual((done.returncode, done.stdout), (2, ""))


class Serate(unittest.TestCase):
    def test_an_improper_puzzle_is_rated_zero(self):
        done = run("serate", stdin=f"{MULTIPLE}\n{CHAIN} a note\n")
        self.assertEqual((done.returncode, done.stdout), (1, "0.0/0.0/0.0\n7.2/1.2/1.2\n"))
        self.assertIn("multiple", done.stderr)

    def test_version(self):
        self.assertEqual(lines("serate", "--version"), ["1.2.1.3"])


class OtherSpellings(unittest.TestCase):
    def test_serate_s_short_names_and_sukaku_explainer_s_threads(self):
        puzzle = run("generate", "--seed", 1).stdout
        expected = run("serate", stdin=puzzle).stdout
        for threads in (["--threads=0"], ["--threads=-1"], ["-t", "2"], ["-t0"]):
            with tempfile.TemporaryDirectory() as folder:
                source, rated = Path(folder) / "in", Path(folder) / "out"
                source.write_text(puzzle)
                done = run("serate", f"--in={source}", f"--out={rated}", *threads)
                self.assertEqual((done.returncode, done.stderr), (0, ""))
                self.assertEqual(rated.read_text(), expected)


if __name__ == "__main__":
    unittest.main()
