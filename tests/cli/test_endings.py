"""Every command under a cap of 256 MiB, with input that is no text or never ends, output that
cannot be written, and Ctrl-C.

Each command meets each mishap in one of several ways, which take turns. NONET_EVERY_WAY=1 tries
them all.
"""

import contextlib
import gzip
import itertools
import os
import resource
import signal
import subprocess
import threading
import time
import unittest
from pathlib import Path

from harness import FIXTURES, SANITIZED, InFolder, command_names, flags_of, run

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
HARDEST = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
EVERY_WAY = bool(os.environ.get("NONET_EVERY_WAY"))
CAP = 256 << 20
PATIENCE = 60

# What a command cannot do without, and the modes that run other code.
NEEDS = {"logic": ["--truths", "r1c2"], "shuffle": ["--seed", "1"], "play": ["--print"]}
NEEDS["hunt"] = ["--goal", "fewer-clues", "--rounds", "1"]
MODES = [
    ["canon", "--unique"],
    ["grade", "--summary"],
    ["regress", "--mine", "naked-single", "-n", "1"],
    ["solve", "--shard", "1/2"],
    ["solve", "--resume"],
]
WITHOUT_INPUT = ("daily", "generate", "hunt", "sample", "techniques", "help")

# How each starts, what it repeats for ever, and the cause that a reader of puzzles gives.
ENDLESS = {
    "zeros": (b"", b"\0", "binary file"),
    "digits": (b"", b"123456789", "longer than"),
    "JSON string": (b'{"puzzle":"', b"1", "JSON cannot be read"),
    "JSON nesting": (b"", b'{"a":', "JSON cannot be read"),
    "XML attribute": (b'<?xml version="1.0"?><opensudoku><game data="', b"1", "XML cannot be"),
    "CSV field": (f'puzzle,note\n"{PUZZLE}","'.encode(), b"words ", "longer than"),
    "gzip bomb": (b"", gzip.compress(b"1" * (1 << 20)), "longer than"),
}


def every_command():
    return [[name, *NEEDS.get(name, [])] for name in command_names()] + MODES


def readers():
    return [words for words in every_command() if words[0] not in WITHOUT_INPUT]


def turns(cases, *axes):
    """Each case with every way, or with one of them. A sanitized build, being slow, gets fewer."""
    if SANITIZED and not EVERY_WAY:
        cases = cases[::5]
    ways = list(itertools.product(*axes))
    for index, case in enumerate(cases):
        for way in ways if EVERY_WAY else [ways[index % len(ways)]]:
            yield case, *way


def pour(pipe, start, repeated):
    with contextlib.suppress(BrokenPipeError), open(pipe, "wb", buffering=0) as sink:
        sink.write(start)
        while True:
            sink.write(repeated * (1 + (1 << 16) // len(repeated)))


def has_worked(process):
    """For a few ticks of the processor, and so is past its start."""
    return int(Path(f"/proc/{process.pid}/stat").read_text().split()[13]) > 3


class Endings(InFolder):
    def setUp(self):
        super().setUp()
        self.program = self.install_with_app()
        self.output = self.folder / "out" / "old.txt"
        self.output.parent.mkdir()
        self.output.write_text("old")

    def start(self, words, *, to_file, threads=None, room=resource.RLIM_INFINITY, **streams):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
            resource.setrlimit(resource.RLIMIT_CPU, (PATIENCE, PATIENCE))
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            if not SANITIZED:
                resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP))

        flags = flags_of(words[0])
        suffix = ".pdf" if words[0] in ("book", "draw") else ".txt"
        self.output = self.output.rename(self.output.with_suffix(suffix))
        if "--output" in flags and (to_file or words[0] == "book" or "--resume" in words):
            words = [*words, "-o", self.output]
        if "--threads" in flags and threads:
            words = [*words, "--threads", threads]
        return subprocess.Popen(
            [self.program, *map(str, words)],
            **{"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, **streams},
            stderr=subprocess.PIPE,
            preexec_fn=limit,
        )

    def expect(self, process, status, cause):
        message = process.communicate()[1].decode()
        self.assertEqual(process.returncode, status, message)
        self.assertRegex(message, cause)
        self.assertNotIn("out of memory", message)
        self.assertEqual(self.output.read_text(), "old")
        if "--resume" not in process.args or "left as it was" in message:
            self.assertEqual(list(self.output.parent.iterdir()), [self.output])
        for leftover in self.output.parent.glob("old.*.*"):
            leftover.unlink()

    def with_good_input(self, words):
        if words[0] in WITHOUT_INPUT:
            return [*words, "--seed", 1] if "--seed" in flags_of(words[0]) else words
        if words == ["regress"]:
            return [*words, FIXTURES / "techniques" / "x-wing.txt"]
        if words == ["verify"]:
            return [*words, FIXTURES / "stored" / "steps-1.jsonl"]
        return [*words, PUZZLE]

    def test_a_directory_or_a_binary_file(self):
        for path, cause in (self.folder, "Is a directory"), (self.program, "binary file"):
            for words, named, to_file in turns(readers(), (True, False), (True, False)):
                with self.subTest(words, path=path, named=named, to_file=to_file):
                    source = os.open(path, os.O_RDONLY)
                    self.addCleanup(os.close, source)
                    words = [*words, path if named else "-"]
                    self.expect(self.start(words, to_file=to_file, stdin=source), 2, cause)

    def test_endless_input(self):
        # The readers of puzzles all share the code that refuses it.
        cases = [
            (words, kind)
            for i, words in enumerate(readers())
            for j, kind in enumerate(ENDLESS)
            if EVERY_WAY or i % len(ENDLESS) == j or (words == ["regress"] and j == 0)
        ]
        for (words, kind), threads, name, to_file in turns(
            cases, (None, 64), ("-", "/dev/stdin"), (True, False)
        ):
            with self.subTest(words, kind=kind, threads=threads, name=name, to_file=to_file):
                start, repeated, cause = ENDLESS[kind]
                source, sink = os.pipe()
                process = self.start([*words, name], to_file=to_file, threads=threads, stdin=source)
                os.close(source)
                pourer = threading.Thread(target=pour, args=(sink, start, repeated))
                pourer.start()
                self.expect(process, 2, ":[12]: " if words in (["regress"], ["verify"]) else cause)
                pourer.join()

    def test_a_closed_pipe_or_a_full_disk(self):
        for words, threads in turns(every_command(), (None, 64)):
            words = self.with_good_input(words)
            with self.subTest(words, threads=threads):
                if "--output" in flags_of(words[0]):
                    process = self.start(words, to_file=True, threads=threads, room=1)
                    file = "a temporary file" if words[0] == "book" else ".*old.*"
                    self.expect(process, 2, f"cannot write {file}: File too large\n$")
                if words[0] == "book" or "--resume" in words:
                    continue
                with open("/dev/full", "w") as full:
                    process = self.start(words, to_file=False, threads=threads, stdout=full)
                self.expect(process, 2, "cannot write standard output: No space left")
                source, sink = os.pipe()
                os.close(source)
                process = self.start(words, to_file=False, threads=threads, stdout=sink)
                os.close(sink)
                self.expect(process, 2, "^(nonet: best .*\n)?$" if words[0] == "hunt" else "^$")

    def test_ctrl_c_during_slow_work(self):
        many = self.folder / "many.txt"
        many.write_text(f"{HARDEST}\n" * 10000)
        sukakus = self.folder / "sukakus.txt"
        sukakus.write_text((FIXTURES / "deep-sukaku.txt").read_text() * 2000)
        slow = [
            ["count", "--limit", 10**15, "." * 81],
            ["solve", "--all", "--limit", 10**15, "." * 81],
            ["serate", sukakus],
            ["explain", "--short", many],
            ["grade", "--scale", "whip", "--resume", many],
            ["generate", "--seed", 1, "--clues", 17, "--work-limit", 10**8],
            ["regress", "--mine", "tridagon", "--seed", 1],
            ["book", many],
        ]
        for words, threads, to_file in turns(slow, (None, 64), (True, False)):
            with self.subTest(words, threads=threads, to_file=to_file):
                process = self.start(words, to_file=to_file, threads=threads)
                while process.poll() is None and not has_worked(process):
                    time.sleep(0.005)
                process.send_signal(signal.SIGINT)
                self.expect(process, -signal.SIGINT, "^$")

    @unittest.skipIf(SANITIZED, "a sanitizer cannot run under the cap")
    def test_many_threads_fit_under_the_cap(self):
        words = ["steps", "--technique", "fish", *[PUZZLE] * 200]
        process = self.start(words, to_file=False, threads=1000, stdout=subprocess.PIPE)
        self.assertEqual(process.communicate(), (run(*words).stdout.encode(), b""))

    def test_a_run_with_no_answer_says_that_it_left_the_file(self):
        junk = self.folder / "junk.txt"
        junk.write_text('{"steps": 1}\n')
        impossible = ["generate", "--seed", 1, "--clues", 17, "--work-limit", 1, "--format", "csv"]
        for words, status in [
            (["convert", "missing.txt"], 2),
            (["verify", junk], 2),
            (["grade", "--summary", "--resume", junk], 2),
            (impossible, 1),
        ]:
            with self.subTest(words):
                self.expect(self.start(words, to_file=True), status, "old.txt is left as it was")

    def test_standard_output_by_name_is_still_appended_to(self):
        with self.output.open("a") as log:
            self.start(
                ["check", PUZZLE, "-o", "/dev/stdout"], to_file=False, stdout=log
            ).communicate()
        self.assertEqual(self.output.read_text(), "oldvalid\n")

    def test_an_input_is_replaced_only_if_all_of_it_was_read(self):
        damaged = f"{PUZZLE}\n{PUZZLE[1:]}\n"
        self.output.write_text(damaged)
        self.assertIn("also the input", run("solve", self.output, "-o", self.output).stderr)
        self.assertEqual(self.output.read_text(), damaged)

        self.output.write_text(PUZZLE)
        run("solve", self.output, "-o", self.output)
        self.assertEqual(self.output.read_text(), run("solve", PUZZLE).stdout)


if __name__ == "__main__":
    unittest.main()
