"""The batch runner: order, shards, and resuming after any kind of stop."""

import json
import random
import resource
import select
import shutil
import signal
import subprocess
import threading
import time
import unittest

from harness import FIXTURES, NONET, InFolder, lines, run

A = "7.......1..9.5.....3....58.6..4..97.9......5..4...6...41..3........29..6..2..5..."
A_SOLVED = "765983421189254763234761589653412978921378654847596132416837295578129346392645817"
PATIENCE = 60


def mixed_list(count):
    """Grids cut from one solution, with repeats, notes, comments and damaged lines among them."""
    rng = random.Random(1)
    grids = ["".join(rng.choice([digit, "."]) for digit in A_SOLVED) for _ in range(count // 2)]
    kinds = ["{}"] * 20 + ["{} a note", "# a comment", "{}5"]
    return "".join(rng.choice(kinds).format(rng.choice(grids)) + "\n" for _ in range(count))


def start(*arguments, stderr=subprocess.PIPE, **streams):
    return subprocess.Popen([NONET, *map(str, arguments)], stderr=stderr, **streams)


def run_with_room(room, *arguments):
    """As on a disk that is full once a file has this many bytes."""
    return subprocess.run(
        [NONET, *map(str, arguments)],
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )


class WithList(InFolder):
    def setUp(self):
        super().setUp()
        self.input = self.folder / "input.txt"
        self.input.write_text(mixed_list(600))
        self.output = self.folder / "output.txt"


class Streams(WithList):
    def test_output_and_messages_keep_input_order_on_any_number_of_threads(self):
        text = mixed_list(5000)
        records = [line for line in text.splitlines() if line[0] != "#"]
        expected = ["error" if len(line) == 82 else line.replace(" ", "\t", 1) for line in records]
        alone, shared = (run("convert", "--threads", count, stdin=text) for count in (1, 7))
        self.assertEqual(shared.stdout.splitlines(), expected)
        self.assertEqual((shared.returncode, shared.stderr), (2, alone.stderr))
        first_bad = [len(line) for line in text.splitlines()].index(82) + 1
        self.assertTrue(shared.stderr.startswith(f"stdin:{first_bad}: 82 cells, not 81\n"))

    def test_a_slow_pipe_gets_each_answer_before_it_sends_more(self):
        grid = "".join(A[start : start + 9] + "\n" for start in range(0, 81, 9))
        with start("check", stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
            for question in (A + "\n", grid, json.dumps({"puzzle": A}) + "\n", A + "\r\n"):
                process.stdin.write(question.encode())
                self.assertTrue(select.select([process.stdout], [], [], PATIENCE)[0])
                self.assertEqual(process.stdout.read(100), b"valid\n")

    def test_other_threads_go_on_behind_a_slow_puzzle(self):
        endless = ["count", "--limit", 10**15, "--threads", 2]
        with start(*endless, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            deadline = threading.Timer(PATIENCE, process.kill)
            deadline.start()
            process.stdin.write(("." * 81 + "\n" + (A + "\n") * 5000).encode())
            process.stdin.flush()  # far more than a pipe holds, so the rest was being read
            process.terminate()
            self.assertEqual((process.wait(), process.stdout.read()), (-signal.SIGTERM, b""))
            deadline.cancel()


class Shards(WithList):
    def test_shards_join_to_the_single_run(self):
        for arguments in (
            ["solve", self.input],
            ["shuffle", "--seed", 5, "--lines", "100-400", self.input],
            ["convert", "--to", "grid", self.input, A],
            ["convert", "--to", "opensudoku", A, A],
            ["generate", "-n", 10, "--seed", 5, "--format", "csv"],
        ):
            with self.subTest(arguments[0]):
                whole = run(*arguments)
                parts = [run(*arguments, "--shard", f"{i}/3") for i in (1, 2, 3)]
                self.assertEqual("".join(part.stdout for part in parts), whole.stdout)
                self.assertEqual(max(part.returncode for part in parts), whole.returncode)

    def test_a_pipe_can_be_sharded(self):
        text = "".join(f"{A} {number}\n" for number in range(7))
        self.assertEqual(lines("check", "--shard", "2/3", stdin=text), ["valid\t3", "valid\t4"])

    def test_a_range_counts_the_lines_of_the_file(self):
        text = f"# title\n{A} 2\n\n{A} 4\n{A} 5\n{A} 6\n"
        self.assertEqual(lines("check", "--lines", "3-5", stdin=text), ["valid\t4", "valid\t5"])


class Resuming(WithList):
    def standing(self):
        path = self.folder / "output.txt.checkpoint"
        return json.loads(path.read_text()) if path.exists() else {"records": -1}

    def kill_at_random_until_done(self, arguments, rng):
        """Each run gets as far as a new checkpoint and a random way past it, on any machine."""
        kills = 0
        while not self.output.exists():
            before = self.standing()["records"]
            threads = rng.choice([1, 3])
            with start(*arguments, "--threads", threads, stderr=subprocess.DEVNULL) as process:
                while process.poll() is None and self.standing()["records"] == before:
                    time.sleep(0.001)
                time.sleep(rng.random() * 0.02)
                if kills < 6:
                    process.send_signal(rng.choice([signal.SIGKILL] * 3 + [signal.SIGTERM]))
                kills += process.wait(PATIENCE) < 0
        return kills

    def test_killed_runs_resume_to_the_same_output(self):
        rng = random.Random(2)
        for arguments in (
            ["generate", "-n", 1500, "--seed", 9, "--format", "csv"],
            ["canon", "--unique", self.input],
        ):
            with self.subTest(arguments[0]):
                self.input.write_text(mixed_list(4000))
                whole = run(*arguments)
                resuming = [*arguments, "-o", self.output, "--resume"]
                kills = 0
                for _ in range(50):  # a fast machine may finish before the first signal
                    self.output.unlink(missing_ok=True)
                    kills += self.kill_at_random_until_done(resuming, rng)
                    self.assertEqual(self.output.read_text(), whole.stdout)
                    if kills >= 3:
                        break
                self.assertGreaterEqual(kills, 3)
                self.assertEqual(run(*resuming).returncode, whole.returncode)
                self.assertEqual(self.names(), ["input.txt", "output.txt", "output.txt.checkpoint"])

    def test_a_run_out_of_disk_resumes_but_only_as_the_same_job(self):
        resuming = ["convert", self.input, "-o", self.output, "--resume"]
        self.assertIn("cannot write", run_with_room(20000, *resuming).stderr)
        self.assertFalse(self.output.exists())

        text = self.input.read_text()
        self.assertIn("other options", run(*resuming, "--to", "sdm").stderr)
        self.assertIn("another command", run("check", *resuming[1:]).stderr)
        self.input.write_text(text[:-2] + "x\n")
        self.assertIn("other input", run(*resuming).stderr)

        run("convert", *resuming[2:], stdin=text)
        self.assertEqual(self.output.read_text(), run("convert", stdin=text).stdout)

    def copy_stored_checkpoints(self):
        shutil.copytree(FIXTURES / "stored" / "checkpoint-1", self.folder, dirs_exist_ok=True)

    def test_a_checkpoint_of_version_1_still_resumes(self):
        self.copy_stored_checkpoints()
        arguments = ["canon", "--unique", self.input]
        self.assertEqual(run(*arguments, "-o", self.output, "--resume").returncode, 0)
        first, *rest = self.output.read_text().splitlines()
        self.assertEqual(first, "x" * 81)  # planted, to show that the work was not done again
        self.assertEqual(rest, lines(*arguments)[1:])

        arguments, summary = ["grade", "--summary", self.input], self.folder / "summary.txt"
        self.assertEqual(run(*arguments, "-o", summary, "--resume").returncode, 0)
        self.assertEqual(summary.read_text(), run(*arguments).stdout)

    def test_a_journal_with_one_wrong_bit_is_refused(self):
        self.copy_stored_checkpoints()
        journal = self.folder / "output.txt.journal"
        content = bytearray(journal.read_bytes())
        content[20] ^= 1
        journal.write_bytes(content)
        done = run("canon", "--unique", self.input, "-o", self.output, "--resume")
        self.assertEqual(done.returncode, 2)
        self.assertIn("its journal is damaged", done.stderr)

    def test_a_later_or_damaged_checkpoint_is_refused(self):
        for content, cause in ('{"version": 99}', "later release"), ('{"vers', "damaged"):
            (self.folder / "output.txt.checkpoint").write_text(content)
            done = run("check", A, "-o", self.output, "--resume")
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
