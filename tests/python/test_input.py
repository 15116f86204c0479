"""Every form in which a puzzle may come, and the refusal of what is none."""

import dataclasses
import json
import unittest

import nonet
from harness import lines, run
from samples import MULTIPLE, PUZZLE, generated, sukaku_of

ROWS = [[int(cell) for cell in PUZZLE.replace(".", "0")[at : at + 9]] for at in range(0, 81, 9)]
WRITABLE = [each.name for each in nonet.formats() if each.writable]
NOTE = 'café, "the" <first>'


class Forms(unittest.TestCase):
    def test_every_format_is_written_as_by_the_command_and_read_back(self):
        game = nonet.write(nonet.practice("x-wing", seed=1), "hodoku")
        for name in WRITABLE:
            with self.subTest(name):
                text = nonet.write(game, name, note=NOTE)
                self.assertEqual(
                    text + "\n", run("convert", "--to", name, f"{game}\t{NOTE}").stdout
                )
                (record,) = nonet.read(text).puzzles
                self.assertEqual(record.position, nonet.position(text))
                self.assertEqual(
                    [nonet.write(record.position, "hodoku", note=record.note)],
                    lines("convert", "--to", "hodoku", stdin=text),
                )

    def test_rows_of_numbers(self):
        for rows in [ROWS, tuple(map(tuple, ROWS)), json.dumps(ROWS, indent=1)]:
            self.assertEqual(nonet.position(rows), nonet.Position(PUZZLE))

    def test_what_only_looks_like_json_or_xml(self):
        for text in [
            str(ROWS).replace(",", ""),
            str([[str(cell) for cell in row] for row in ROWS]),
            ",\n".join(map(str, ROWS)),
            f"<pre>\n{PUZZLE}\n</pre>",
        ]:
            self.assertEqual(nonet.write(text), PUZZLE)

    def test_a_position_keeps_the_marks_that_define_its_puzzle(self):
        # The givens leave only one of r2c1's two marks, and yet it is no given.
        sukaku = sukaku_of(PUZZLE)[:81] + ".23......" + sukaku_of(PUZZLE)[90:]
        position = nonet.position(sukaku)
        self.assertEqual((position.basis, position.definition), ("pencil-marks", sukaku))
        for step in nonet.explain(sukaku).steps[:30]:
            position = nonet.apply(position, step)
        self.assertEqual(nonet.position(position), position)
        self.assertEqual(nonet.canon(position), nonet.canon(sukaku))


class Reading(unittest.TestCase):
    def test_an_error_stops_no_other_puzzle(self):
        text = f"\ufeffTitle\r\n\r\n{PUZZLE} one\r\n{PUZZLE[:70]}\r\n# so\r{MULTIPLE}"
        for data in [text, text.encode(), bytearray(text.encode())]:
            reading = nonet.read(data)
            self.assertEqual(
                [(each.position.givens, each.note, each.line) for each in reading.puzzles],
                [(PUZZLE, "one", 3), (MULTIPLE, "", 6)],
            )
            self.assertEqual(reading.errors, (nonet.Problem(line=4, message="70 cells, not 81"),))
        self.assertEqual(len(nonet.read(text, limit=1).puzzles), 1)

    def test_containers(self):
        puzzles = generated(3)
        for text, starts in [
            ("\n".join(json.dumps({"puzzle": each}) for each in puzzles), [1, 2, 3]),
            ("\ufeff" + json.dumps(puzzles), [1, 1, 1]),
            (
                f"Thé title\n{json.dumps({'puzzle': puzzles[0]}, indent=1)}\n"
                + "\n".join(puzzles[1:]),
                [2, 5, 6],
            ),
            ("note;puzzle\n" + "".join(f'"a;\nb";"{each}"\n' for each in puzzles), [2, 4, 6]),
            (run("convert", "--to", "opensudoku", *puzzles).stdout, [4, 5, 6]),
        ]:
            with self.subTest(text):
                reading = nonet.read(text)
                self.assertEqual([each.position.givens for each in reading.puzzles], puzzles)
                self.assertEqual([each.line for each in reading.puzzles], starts)
        self.assertEqual(nonet.write(f"ipuz({nonet.write(PUZZLE, 'ipuz')})\n"), PUZZLE)

    def test_a_broken_line_of_json_stops_no_other(self):
        whole = json.dumps({"puzzle": PUZZLE, "note": "é"}, ensure_ascii=False)
        reading = nonet.read("\n".join([whole[:-1], whole, whole[:20], whole]))
        self.assertEqual([each.line for each in reading.errors], [1, 3])
        self.assertEqual([(each.line, each.note) for each in reading.puzzles], [(2, "é"), (4, "é")])

    def test_rules_and_symbols_for_plain_lines(self):
        position = nonet.read("ab" + "." * 14, assume="x", symbols="DCBA").puzzles[0].position
        self.assertEqual(position.givens, "43" + "." * 14)
        self.assertTrue(json.loads(position.definition)["diagonal+"])
        self.assertRaisesRegex(ValueError, "killer", nonet.read, PUZZLE, assume="killer")

    def test_what_is_doubtful_about_a_variant_is_a_warning(self):
        cage = {"cells": ["R1C1", "R1C2"], "value": 3}
        killer = {"size": 4, "killercage": [cage], "ruleset": "Cages show their sums."}
        with self.assertWarnsRegex(UserWarning, "rules in words") as caught:
            self.assertEqual(nonet.count(json.dumps(killer)), 48)
        self.assertEqual(caught.filename, __file__)
        with self.assertWarnsRegex(UserWarning, "line cannot hold regions or clues"):
            nonet.write(".Shape~4x4.Cage~3~R1C1~R1C2")
        with self.assertRaisesRegex(nonet.NonetError, "hodoku holds only classic"):
            nonet.write(".Shape~4x4.Cage~3~R1C1~R1C2", "hodoku")

    def test_options(self):
        shortened = MULTIPLE.replace(".", "0").lstrip("0")
        self.assertEqual(nonet.read(shortened).puzzles, ())
        self.assertEqual(nonet.read(shortened, pad_zeros=True).puzzles[0].position.givens, MULTIPLE)
        sdx = nonet.write(PUZZLE, "sdx")
        self.assertEqual(len(nonet.read(sdx).warnings), 1)
        for options in [{"format": "sdx"}, {"file_name": "game.sdx"}]:
            self.assertEqual(nonet.read(sdx, **options).puzzles[0].position.basis, "givens")

    def test_no_puzzle_is_an_error(self):
        for data in ["", "Dear diary", b"\x7f\x8b\0\xff" * 99]:
            self.assertEqual(
                [each.message for each in nonet.read(data).errors], ["no puzzle found"]
            )


class Refusals(unittest.TestCase):
    def test_unreadable_puzzles(self):
        for puzzle, message in [
            ("", "no puzzle found"),
            (PUZZLE[:80], "80 cells, not 81"),
            (f"{PUZZLE}\n{MULTIPLE}", "more than one"),
            (PUZZLE + "\0", "NUL"),
            (PUZZLE + " \ud800", "surrogates"),
            ('{"puzzle": ', "JSON cannot be read"),
            (json.dumps({"puzzle": PUZZLE + "\0"}), "NUL"),
            (json.dumps({"puzzle": PUZZLE, "note": "\ud800"}), "surrogates"),
            ("[" * 100 + "]" * 100, "nested too deeply"),
            ("[" * 100_000, "JSON cannot be read"),
            ("<opensudoku><game", "XML cannot be read"),
            ('<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><a/>', "declares entities"),
            (nonet.write(PUZZLE, "coach")[:-16], "damaged"),
            (ROWS[:8], "not 8"),
            ([*ROWS[:8], [0] * 10], "not 10"),
            *(([*ROWS[:8], [cell] * 9], "0 to 9") for cell in (-1, 10, 256, 2**64)),
            (nonet.Position(PUZZLE[1:]), "givens"),
            (nonet.Position(PUZZLE, entries=PUZZLE), "on top of a given"),
            (nonet.Position(PUZZLE, candidates=("x",) * 81), "candidates"),
            (nonet.Position(PUZZLE, basis="pencil-marks"), "definition"),
            (nonet.Position(PUZZLE, basis="pencil-marks", definition="9" * 729), "own place"),
        ]:
            with self.subTest(message), self.assertRaisesRegex(nonet.InputError, message):
                nonet.solve(puzzle)

    def test_wrong_types(self):
        for puzzle in [
            None,
            7,
            PUZZLE.encode(),
            [PUZZLE[:9]] * 9,
            [[0.0] * 9] * 9,
            [{*range(9)}] * 9,
        ]:
            with self.subTest(puzzle), self.assertRaises(TypeError):
                nonet.solve(puzzle)
        for call, options in [
            (nonet.count, {"limit": 2.0}),
            (nonet.write, {"format": b"line"}),
            (nonet.hint, {"only": 3}),
            (nonet.hint, {"only": b"singles"}),
            (nonet.hint, {"notation": ["yas"]}),
            (nonet.minimize, {"seed": "1"}),
            (nonet.draw, {"step": {"technique": "x-wing"}}),
        ]:
            with self.subTest(options), self.assertRaises(TypeError):
                call(PUZZLE, **options)

    def test_bad_arguments_are_named(self):
        for call, name, values in [
            (nonet.count, "limit", [0, -1, 2**64]),
            (nonet.solve, "max_guesses", [0, 2**64]),
            (nonet.grade, "version", [0, 99, 2**32 + 1]),
            (nonet.grade_whip, "effort", [0, 1001, 2**32 + 1]),
            (nonet.hint, "only", ["y-fish", "singles\0", []]),
            (nonet.hint, "notation", ["morse", "yas\0"]),
            (nonet.minimize, "symmetry", ["spiral", "dihedral"]),
            (nonet.shuffle, "seed", [-1, 2**64]),
            (nonet.transform, "transformation", ["x", "r111111111"]),
            (nonet.write, "format", ["morse", "euler", "line\0"]),
            (nonet.write, "note", ["a\0b"]),
            (nonet.draw, "digit", [10, True]),
            (nonet.read, "format", ["morse"]),
        ]:
            for value in values:
                with self.subTest(value), self.assertRaisesRegex(nonet.NonetError, name):
                    call(PUZZLE, **{name: value})
        with self.assertRaises(ValueError):
            nonet.draw(PUZZLE, title="\udc80")

    def test_requests(self):
        with self.assertRaisesRegex(nonet.NonetError, "fewer than 17"):
            nonet.generate(clues=10)
        with self.assertRaisesRegex(nonet.NonetError, "level cannot be 'fiendish'"):
            nonet.generate_many(1, level="fiendish")
        with self.assertRaisesRegex(nonet.LimitError, "work limit of 10"):
            nonet.generate(seed=1, clues=18, work_limit=10)
        with self.assertRaisesRegex(nonet.InputError, "multiple"):
            nonet.minimize(MULTIPLE)

    def test_steps(self):
        (step,) = nonet.hint(PUZZLE).steps
        for change in [
            {"technique": "y-fish"},
            {"place": ("0r0c0",)},
            {"place": ("4r2c1",)},
            {"witness": (nonet.WitnessPart(role="hero"),)},
            {"witness": (nonet.WitnessPart(role="base", index=2**32),)},
        ]:
            with self.subTest(change), self.assertRaises(nonet.InputError):
                nonet.draw(PUZZLE, dataclasses.replace(step, **change))


if __name__ == "__main__":
    unittest.main()
