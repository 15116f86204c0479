import subprocess
import sys
import unittest

from harness import NONET, ROOT


def bench(*arguments):
    command = [sys.executable, "-B", ROOT / "bench" / "bench.py", "--nonet", NONET, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


class Signature(unittest.TestCase):
    def test_it_is_the_same_on_every_instruction_set_and_thread_count(self):
        sys.path.append(str(ROOT / "bench"))
        from signature import signature

        runs = [(1, "avx512"), (2, "avx2"), (3, "128")]
        self.assertEqual(len({signature(NONET, *run) for run in runs}), 1)


@unittest.skipUnless(sys.platform == "linux", "the benchmark pins processes to cores")
class Bench(unittest.TestCase):
    def test_it_prints_a_ratio_for_each_peer(self):
        result = bench("--count=20", "--rounds=1", "--no-signature", "--peer=copy=cat {input}")
        self.assertRegex(result.stdout, r"20 puzzles.*\n  nonet .*\n  copy .* nonet is [\d.]+x")

    def test_a_peer_that_fails_gets_no_figure(self):
        result = bench("--count=20", "--rounds=1", "--no-signature", "--peer=broken=false")
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("failed", result.stderr)


if __name__ == "__main__":
    unittest.main()
