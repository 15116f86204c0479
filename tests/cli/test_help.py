"""The help, the man page and the completions, and every example that they show."""

import functools
import gzip
import os
import pty
import re
import shutil
import subprocess
import threading
import unittest

from harness import FIXTURES, ROOT, SANITIZED, InFolder, command_names, flags_of, run

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
X_WING = "3.9.....1...7..3...1......8....93.27....76.....725.6.92..6.7.....59..1.6..4.8.7.2"
DIAMOND = ".1..2........8..36.....75.2...21..5...........67....4.35...4....8.7..2....136...."

# What is typed after "nonet ", and the arguments that this comes to.
KEYSTROKES = {
    "sol\t": "solve",
    "--ver\t": "--version",
    "solve --fir\t": "solve --first",
    "count --fir\t": "count --fir",
    "solve --json puz\t": "solve --json puzzles.txt",
    "solve -o puz\t": "solve -o puzzles.txt",
    "solve --output=puz\t": "solve --output=puzzles.txt",
    "solve --threads puz\t": "solve --threads puz",
    "generate puz\t": "generate puz",
    "generate --level beg\t": "generate --level beginner",
    "generate --symmetry=dih\t": "generate --symmetry=dihedral",
    "convert --to sudokuw\t": "convert --to sudokuwiki",
    "convert --from eul\t": "convert --from euler",
    "convert --to eul\t": "convert --to eul",
    "grade --scale wh\t": "grade --scale whip",
    "hint --notation nic\t": "hint --notation nice-loop",
    "hint --set tabling=ch\t": "hint --set tabling=chains",
    "hint --set eff\t5": "hint --set effort=5",
    "steps -t skys\t": "steps -t skyscraper",
    "explain --without x-wing,last-r\t": "explain --without x-wing,last-resort",
    "techniques trid\t": "techniques tridagon",
    "help sol\t": "help solve",
    "help solve --fir\t": "help solve --fir",
}


@functools.cache
def examples_of(command):
    shown = run(command, "--help").stdout.partition("\nExamples:\n")[2].splitlines()
    return [line.strip() for line in shown if not line.startswith("  #")]


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"{program} is not installed")


class Examples(InFolder):
    def write_the_files_that_they_name(self):
        listed = "".join(line + "\n" for line in [PUZZLE, DIAMOND])
        for name in ("puzzles", "collection", "old", "new"):
            (self.folder / f"{name}.txt").write_text(listed)
        files = {
            "grids.txt": run("solve", stdin=listed).stdout,
            "entries.txt": "11" + "." * 79,
            "draft.txt": PUZZLE,
            "position.txt": X_WING,
            "puzzle.sdk": run("convert", "--to", "sdk", PUZZLE).stdout,
            "saved-game.sdk": run("convert", "--to", "sdk", "3+5" + PUZZLE[2:]).stdout,
            "collection.opensudoku": run("convert", "--to", "opensudoku", stdin=listed).stdout,
            "puzzles.csv": "puzzle\n" + PUZZLE[1:].replace(".", "0"),
            "paths.jsonl": run("explain", "--json", PUZZLE).stdout,
            "cases.txt": (FIXTURES / "techniques" / "unique-rectangle.txt").read_text(),
        }
        for name, text in files.items():
            (self.folder / name).write_text(text)
        (self.folder / "puzzles.txt.gz").write_bytes(gzip.compress(listed.encode()))

    @unittest.skipIf(SANITIZED, "the plain build runs them")
    def test_the_overview_has_every_command_once(self):
        files = (ROOT / "cli" / "commands").glob("*.c")
        self.assertCountEqual(command_names(), [file.stem for file in files])

    def test_each_runs(self):
        self.write_the_files_that_they_name()
        environment = {**os.environ, "BROWSER": "true", "TMPDIR": str(self.folder)}
        environment["PATH"] = f"{self.install_with_app().parent}:{os.environ['PATH']}"
        for command in command_names():
            self.assertTrue(examples_of(command), command)
            for example in examples_of(command):
                with self.subTest(example):
                    self.assertIn(f"nonet {command}", example)
                    done = subprocess.run(
                        ["bash", "-o", "pipefail", "-c", example],
                        cwd=self.folder,
                        env=environment,
                        stdin=subprocess.DEVNULL,
                        capture_output=True,
                        check=False,
                    )
                    # These show what the command is for by a puzzle that fails it.
                    negative = example.startswith("nonet count .") or "^conflict" in example
                    self.assertEqual(done.returncode, int(negative), done.stderr)


class ManPage(unittest.TestCase):
    def setUp(self):
        self.source = run("help", "--format", "man").stdout

    def mandoc(self, *arguments):
        return subprocess.run(
            ["mandoc", *arguments], input=self.source, capture_output=True, text=True, check=False
        )

    def test_its_date_can_be_fixed(self):
        dated = run("help", "--format", "man", env={"SOURCE_DATE_EPOCH": "86400"})
        self.assertTrue(dated.stdout.startswith(".TH NONET 1 1970-01-02 "))

    @needs("mandoc")
    def test_mandoc_finds_no_fault(self):
        done = self.mandoc("-Tlint")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, "", ""))

    @needs("mandoc")
    def test_each_command_has_its_flags_and_its_examples_as_they_are_typed(self):
        page = re.sub(".\b", "", self.mandoc("-Tutf8").stdout)
        parts = re.split(r"^   nonet (\w+) \[OPTIONS\]", page, flags=re.MULTILINE)
        sections = dict(zip(parts[1::2], parts[2::2], strict=True))
        self.assertEqual(list(sections), command_names())
        for command, section in sections.items():
            for flag in flags_of(command):
                self.assertIn(flag, re.findall(r"--[\w-]+", section), command)
                self.assertRegex(page, rf"\n {{7}}(-\w, )?{flag}[ \n]")
            for example in examples_of(command):
                self.assertIn(example, section)


@unittest.skipIf(SANITIZED, "the plain build writes the same scripts")
class Completions(InFolder):
    maxDiff = None

    def type_lines(self, shell, typed):
        """Each waits for the prompt, as a shell may drop what is typed ahead."""
        path = f"{self.folder / 'bin'}:{os.environ['PATH']}"
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        with subprocess.Popen(
            shell,
            cwd=self.folder,
            env={"HOME": str(self.folder), "PATH": path, "TERM": "xterm", "PS1": "ready>"},
            preexec_fn=lambda: os.login_tty(theirs),
        ) as process:
            os.close(theirs)
            deadline = threading.Timer(60, process.kill)
            deadline.start()
            self.addCleanup(deadline.cancel)
            awaited = b"ready>"
            for line in [*typed, "exit"]:
                shown = b""
                while not re.search(awaited, shown, re.DOTALL):
                    shown += os.read(ours, 1 << 16)
                os.write(ours, f"{line}\n".encode())
                awaited = b"recorded.*ready>"

    def press_tab_in(self, shell, file_name, loading):
        """The shell's `nonet` only records its arguments."""
        (self.folder / "puzzles.txt").touch()
        (self.folder / file_name).write_text(run("help", "--format", shell[0]).stdout)
        recorder = self.folder / "bin" / "nonet"
        recorder.parent.mkdir()
        recorder.write_text('#!/bin/sh\necho "$@" >> ~/record\necho recorded\n')
        recorder.chmod(0o755)
        self.type_lines(shell, [f"{loading}; nonet", *(f"nonet {keys}" for keys in KEYSTROKES)])
        recorded = (self.folder / "record").read_text().splitlines()[1:]
        self.assertEqual(dict(zip(KEYSTROKES, recorded, strict=True)), KEYSTROKES)

    def test_bash(self):
        self.press_tab_in(["bash", "--norc"], "script", "source ./script")

    @needs("zsh")
    def test_zsh(self):
        loading = "fpath=(~ $fpath); autoload compinit; compinit -u -D"
        self.press_tab_in(["zsh", "-f"], "_nonet", loading)

    @needs("fish")
    def test_fish(self):
        shell = ["fish", "--no-config", "-C", "function fish_prompt; echo $PS1; end"]
        self.press_tab_in(shell, "nonet.fish", "set fish_complete_path ~")


if __name__ == "__main__":
    unittest.main()
