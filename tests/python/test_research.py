"""Neighbours, inspection, samples and hunts give what the command gives."""

import dataclasses
import itertools
import json
import unittest

import nonet
from harness import FIXTURES, lines, objects

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
SPARSE = "..............1..2..3.4..5........3...6.......1.2.74....1...7..2.5.3....47......8"
STORED = FIXTURES / "stored" / "hunt-1.txt"


def sparse_hunt():
    return nonet.Hunt(seed=1, clues="-19", start=[SPARSE])


class Research(unittest.TestCase):
    def test_near(self):
        self.assertEqual(nonet.near(SPARSE), lines("near", SPARSE))
        self.assertEqual(
            nonet.near(PUZZLE, keep_pattern=True), lines("near", "--keep-pattern", PUZZLE)
        )
        self.assertEqual(nonet.near(PUZZLE, minimal=True), lines("near", "--minimal", PUZZLE))

    def test_inspect(self):
        found = nonet.inspect(PUZZLE, backdoors=True, unavoidable=6, automorphisms=True, twins=True)
        flags = "--backdoors --unavoidable 6 --automorphisms --twins".split()
        (expected,) = objects("inspect", *flags, PUZZLE)
        del expected["status"]
        fields = json.loads(json.dumps(dataclasses.asdict(found)))
        self.assertEqual(fields, {**expected, "sub_puzzles": None})
        self.assertEqual(nonet.inspect(SPARSE, sub_puzzles=True).sub_puzzles, (SPARSE,))
        with self.assertRaisesRegex(nonet.InputError, "multiple"):
            nonet.inspect("." * 81)

    def test_samples(self):
        self.assertEqual([*nonet.sample_grids(2, seed=1)], lines("sample", "-n", 2, "--seed", 1))
        (found,) = nonet.sample_puzzles(1, seed=1)
        self.assertTrue(nonet.inspect(found.puzzle).minimal and found.weight > 0)

    def test_hunt(self):
        expected = objects("hunt", "--seed", 1, "--clues", "-19", "--start", SPARSE, "-n", 3)
        found = itertools.islice(sparse_hunt(), 3)
        self.assertEqual([{"puzzle": f.puzzle, "clues": f.clues} for f in found], expected)
        with self.assertRaisesRegex(nonet.NonetError, "a goal or a target"):
            nonet.Hunt().round()

    def test_a_replayed_hunt_goes_on_alike(self):
        first, second = sparse_hunt(), sparse_hunt()
        for _ in range(2):
            self.assertEqual(first.round(), second.replay(first.log))
        self.assertEqual((first.round(), first.log), (second.round(), second.log))

    def test_a_damaged_log_changes_nothing(self):
        first, second = sparse_hunt(), sparse_hunt()
        first.round()
        log = first.log
        damages = [("round 1", "round 2"), ("hunt 1", "hunt 9"), (SPARSE, "." * 81), (" 0\n", "\n")]
        for damaged in [log.replace(*pair) for pair in damages] + [
            log[:n] for n in range(len(log))
        ]:
            with self.assertRaisesRegex(nonet.InputError, "damaged"):
                second.replay(damaged)
        second.replay(log)
        self.assertEqual(second.log, log)

    def test_the_stored_log_opens_whole(self):
        hunt, stored = sparse_hunt(), STORED.read_text()
        found = [f.puzzle for log in stored.split("end\n")[:-1] for f in hunt.replay(log + "end\n")]
        self.assertEqual(found, [row[5:86] for row in stored.splitlines() if row[:4] == "find"])
        self.assertTrue(found and hunt.best.clues <= 19)
        self.assertFalse({find.puzzle for find in hunt.round()} & set(found))


if __name__ == "__main__":
    unittest.main()
