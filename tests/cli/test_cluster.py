"""The scripts that spread a run over many machines, here all on this one."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import NONET, ROOT, run

# A shell or GNU parallel would make something else of this name.
INPUT = "it's {} $HOME.txt"


class Cluster(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

        # The empty grid gives its shard the status 1, which must not count as a failure.
        puzzles = run("generate", "-n", 8, "--seed", 1).stdout + "." * 81 + "\n"
        (self.folder / INPUT).write_text(puzzles)
        self.whole = run("solve", stdin=puzzles).stdout

    def script(self, name, *arguments, **variables):
        return subprocess.run(
            [ROOT / "scripts" / "cluster" / name, *arguments],
            cwd=self.folder,
            env={**os.environ, "NONET": NONET, "HOME": str(self.folder), **variables},
            capture_output=True,
            text=True,
            check=False,
            timeout=300,
        )

    def test_slurm_tasks_merge_once_all_are_complete(self):
        for task, missing in [("2", "1,3"), ("3", "1"), ("1", None)]:
            done = self.script(
                "slurm-array", "3", "parts", "solve", INPUT, SLURM_ARRAY_TASK_ID=task
            )
            self.assertEqual(done.returncode, 0, done.stderr)
            merged = self.script("merge", "3", "parts")
            if missing:
                self.assertEqual((merged.returncode, merged.stdout), (1, ""))
                self.assertEqual(merged.stderr.split()[-1], missing)
        self.assertEqual((merged.returncode, merged.stdout), (0, self.whole))

    def test_a_task_fails_with_its_command(self):
        done = self.script("slurm-array", "1", "parts", "solve", "absent", SLURM_ARRAY_TASK_ID="1")
        self.assertNotEqual(done.returncode, 0)

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_gnu_parallel(self):
        done = self.script("parallel-shards", "3", "parts", "solve", INPUT, PARALLEL="")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(self.script("merge", "3", "parts").stdout, self.whole)

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_a_shard_that_is_tried_again_still_names_its_bad_line(self):
        (self.folder / "list").write_text(self.whole.replace("multiple", "." * 77))
        done = self.script("parallel-shards", "2", "parts", "solve", "list", PARALLEL="")
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("list:9: 77 cells, not 81", done.stderr)

    def test_no_shards_is_no_success(self):
        for count in ["0", "-1", "many"]:
            self.assertEqual(self.script("merge", count, "parts").returncode, 2)
            self.assertEqual(self.script("parallel-shards", count, "parts", "solve").returncode, 2)


if __name__ == "__main__":
    unittest.main()
