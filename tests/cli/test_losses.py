"""No run loses a user's puzzles, or passes one file off as another."""

import json
import os
import subprocess
import unittest

from harness import NONET, InFolder, lines, run

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
DRAFT = "." * 9 + PUZZLE[9:]
SUKAKU = "12......." + "123456789" * 80


class Checkpoints(InFolder):
    def setUp(self):
        super().setUp()
        self.output = self.folder / "p"
        self.checkpoint = self.folder / "p.checkpoint"
        self.first = ["generate", "-n", 3, "--seed", 1, "-o", self.output, "--resume"]
        self.assertEqual(run(*self.first).returncode, 0)

    def edit_checkpoint(self, change):
        state = json.loads(self.checkpoint.read_text())
        change(state)
        self.checkpoint.write_text(json.dumps(state))

    def assert_refused(self, cause, command, kept):
        before = kept.read_text()
        done = run(*command)
        self.assertEqual((done.returncode, kept.read_text()), (2, before))
        self.assertIn(cause, done.stderr)

    def test_an_output_of_the_same_length_is_not_taken_for_the_complete_one(self):
        self.assertIn("already complete", run(*self.first).stderr)
        run("generate", "-n", 3, "--seed", 2, "-o", self.output)
        self.assert_refused("has changed since", self.first, self.output)

    def test_a_checkpoint_without_a_checksum_goes_by_the_time(self):
        self.edit_checkpoint(lambda state: state.pop("output_crc", None))
        self.assertEqual(run(*self.first).returncode, 0)
        later = self.checkpoint.stat().st_mtime + 1
        os.utime(self.output, (later, later))
        self.assert_refused("has changed since", self.first, self.output)

    def test_a_changed_partial_output_is_refused(self):
        self.edit_checkpoint(lambda state: state.update(complete=False))
        partial = self.output.rename(self.folder / "p.partial")
        partial.write_text(partial.read_text().replace("1", "2"))
        self.assert_refused("what was written has changed", self.first, partial)

    def test_a_changed_pattern_is_another_job(self):
        pattern, output = self.folder / "pattern", self.folder / "q"
        command = ["generate", "--seed", 1, "--pattern", pattern, "-o", output, "--resume"]
        pattern.write_text("." + "x" * 80)
        self.assertEqual(run(*command).returncode, 0)
        pattern.write_text("x" * 80 + ".")
        self.assert_refused("has changed", command, output)

    def test_a_complete_run_says_again_what_went_wrong(self):
        resuming = ["-o", self.folder / "q", "--resume"]
        for command, stdin in (
            (["solve"], f"{PUZZLE}\n{PUZZLE[4:]}\n"),
            (["generate", "--seed", 1, "--clues", 16], ""),
        ):
            first, second = (run(*command, *resuming, stdin=stdin) for _ in range(2))
            self.assertEqual(second.returncode, first.returncode)
            self.assertRegex(first.stderr, "77 cells|fewer than 17")
            self.assertIn(first.stderr, second.stderr)
            (self.folder / "q").unlink()

    def test_the_messages_kept_are_whole_lines_and_say_where_they_stop(self):
        command, stdin = ["solve", "-o", self.folder / "q", "--resume"], f"{PUZZLE[4:]}\n" * 4000
        first, second = (run(*command, stdin=stdin).stderr.splitlines() for _ in range(2))
        self.assertEqual(second[:-2], first[: len(second) - 2])
        self.assertIn("later messages were not kept", second[-2])


class OverTheInput(InFolder):
    def setUp(self):
        super().setUp()
        self.file = self.folder / "a"

    def test_what_would_lose_a_puzzle_is_refused(self):
        five = f"{PUZZLE}\n" * 5
        for content, command in (
            (DRAFT, ["minimize"]),
            (five + DRAFT, ["solve"]),
            (five + DRAFT, ["solve", "--resume"]),
            (DRAFT, ["solve", "--first"]),
            (five, ["convert", "--lines", "9-20"]),
            (five, ["convert", "--lines", "1-4"]),
            (five, ["shuffle", "--seed", 1, "--shard", "1/2"]),
            (five, ["canon", "--shard", "2/2"]),
            (SUKAKU, ["convert", "--to", "line"]),
            (five, ["check"]),
            (five, ["count"]),
            (five, ["grade"]),
            (five, ["grade", "--scale", "se", "--format", "%g", "--summary"]),
            (five, ["serate"]),
            (five, ["regress", "--mine", "naked-single"]),
        ):
            with self.subTest(command):
                self.file.write_text(content)
                done = run(*command, self.file, "-o", self.file)
                self.assertEqual((done.returncode, self.file.read_text()), (2, content))
                self.assertIn("also the input", done.stderr)
                self.assertEqual(self.names(), ["a"])

    def test_what_keeps_every_puzzle_replaces_it(self):
        for command in (
            ["minimize"],
            ["explain"],
            ["steps", "--json"],
            ["convert", "--to", "sdk", "--lines", "1-20"],
            ["shuffle", "--seed", 1],
            ["canon", "--unique"],
            ["serate", "--format", "%g %r"],
        ):
            self.file.write_text(f"{PUZZLE}\n" * 2)
            expected = lines(*command, self.file)
            self.assertEqual(run(*command, self.file, "-o", self.file).returncode, 0)
            self.assertEqual(self.file.read_text().splitlines(), expected)

    def test_other_ways_to_name_it(self):
        self.file.write_text(PUZZLE)
        link, partial, picture = (self.folder / name for name in ("link", "b.partial", "c.svg"))
        for name in (link, partial, picture):
            name.hardlink_to(self.file)
        for command in (
            ["check", link, "-o", self.file],
            ["serate", f"--input={self.file}", f"--output={self.file}"],
            ["generate", "--seed", 1, "--pattern", self.file, "-o", self.file],
            ["canon", partial, "-o", self.folder / "b", "--resume"],
            ["draw", picture, "-o", picture],
        ):
            self.assertEqual(run(*command).returncode, 2, command)
            self.assertEqual({each.read_text() for each in self.folder.iterdir()}, {PUZZLE})

    def test_appending_to_it_is_refused(self):
        for words in ('"$1" >> "$1"', '< "$1" >> "$1"', '"$1" -o /dev/stdout >> "$1"'):
            self.file.write_text(f"{PUZZLE}\n")
            script = f'ulimit -f 100; "$0" shuffle --seed 1 {words}'
            done = subprocess.run(
                ["sh", "-c", script, NONET, self.file], capture_output=True, text=True, check=False
            )
            self.assertEqual((done.returncode, self.file.read_text()), (2, f"{PUZZLE}\n"))
            self.assertIn("also standard output", done.stderr)


class Names(InFolder):
    def test_text_is_not_written_under_the_name_of_a_picture_or_an_archive(self):
        for command, name in (
            (["explain", PUZZLE], "t.pdf"),
            (["hint", PUZZLE], "t.PNG"),
            (["solve", PUZZLE], "t.svg"),
            (["convert", PUZZLE], "t.txt.gz"),
            (["convert", "--list"], "t.pdf"),
            (["generate", "--format", "csv"], "t.xlsx"),
        ):
            done = run(*command, "-o", self.folder / name)
            self.assertEqual((done.returncode, self.names()), (2, []))
            self.assertIn("writes text", done.stderr)


if __name__ == "__main__":
    unittest.main()
