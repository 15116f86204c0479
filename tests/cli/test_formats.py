"""Containers, links that hold JSON, `convert`, and input that is no text at all."""

import csv
import gzip
import io
import json
import re
import tempfile
import unittest
import zlib
from pathlib import Path
from xml.etree import ElementTree

from harness import lines, objects, run

A = "7.......1..9.5.....3....58.6..4..97.9......5..4...6...41..3........29..6..2..5..."
B = "....21.3.8.6.....9.3.....4.17.9.65.....53....6...1......8........1..89.6...4....2"
A_SOLVED = "765983421189254763234761589653412978921378654847596132416837295578129346392645817"
GAME = f"7+6{A[2:]}|r1c3-=4"

# Packed by the lz-string package, from SudokuPad's abbreviated JSON of A, with and without a cage.
SCL = (
    "N4SwJgXA5AHlA0BjAzhArABngWwKYBcBDMQoiYQgV3wAsB7AJ2gC06BrgHSmQUIDt8IANZ8QAcxr4IAMwC+SXBADaS"
    "4ADcIAdnnxde+OogBGWQF14S3YYCcOw2h27zlwwGZHVjQ4MaAHPOdDADZHQwAWUI1bHy0AixsPPXs4lw0I/WDHQLT5"
    "QxMkjXd9ZwyNACZcqMiIEJKYioL0LPNEQmVDKEF8ABtFAAIAQSgzWSA="
)
SCL_WITH_CAGE = (
    "N4SwJgXA5AHlA0BjAzhArABngWwKYBcBDMQoiYQgV3wAsB7AJ2gC06BrgHSmQUIDt8IANZ8QAcxr4IAMwC+SXBADaS"
    "4ADcIAdnnxde+OogBGWQF14S3YYCcOw2h27zlwwGZHVjQ4MaAHPOdDADZHQwAWUI1bHy0AixsPPXs4lw0I/WDHQLT5"
    "QxMkjXd9ZwyNACZcqMiIEJKYioL0LPNEQmVgREUVLAxnLCNTcw0jVyQIAGIMM1kgA==="
)


def rows(cells, value=str):
    return [[value(cell) for cell in cells[start : start + 9]] for start in range(0, 81, 9)]


def number(cell):
    return 0 if cell == "." else int(cell)


def ipuz(**members):
    return json.dumps(
        {"kind": ["http://ipuz.org/sudoku#1"], "puzzle": rows(A, number), **members}, indent=1
    )


def fpuzzles(first_blank=None, **members):
    grid = rows(A, lambda cell: {} if cell == "." else {"value": int(cell), "given": True})
    grid[0][1] = first_blank or {}
    return json.dumps({"size": 9, "grid": grid, **members})


def coach(**members):
    return coach_code({"givenDigits": A.replace(".", "0"), **members})


def coach_code(document):
    packed = zlib.compress(json.dumps(document).encode())
    bits = "".join(f"{byte:08b}" for byte in packed) + "0000"
    digits = [int(group, 2) for group in re.findall(".{5}", bits)]
    return "SCv7_32_" + "".join("0123456789abcdefghijklmnopqrstuv"[digit] for digit in digits)


def saved_game(version, cell_format, notes):
    cells = [(number(cell), 0 if version > 1 else "-", int(cell == ".")) for cell in A]
    cells[1:3] = [(6, cells[1][1], 1), (0, notes, 1)]
    data = "".join(cell_format.format(*cell) for cell in cells)
    return f'<game data="version: {version}&#10;{data}"/>'


class Files(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def save(self, content, name=None):
        path = self.folder / (name or f"input-{len(list(self.folder.iterdir()))}")
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def assert_read(self, cases):
        """Each content is saved to a file, and gives these lines of `convert --to svl`."""
        done = run("convert", "--to", "svl", *(self.save(content) for content, _ in cases))
        self.assertEqual(done.stdout.splitlines(), [x for _, found in cases for x in found])
        self.assertEqual(done.returncode, 0, done.stderr)

    def assert_refused(self, cases):
        """Each content gives one error, whose message matches the pattern."""
        done = run("convert", *(self.save(content) for content, _ in cases))
        self.assertEqual((done.returncode, done.stdout), (2, "error\n" * len(cases)), done.stderr)
        for message, (_, pattern) in zip(done.stderr.splitlines(), cases, strict=True):
            self.assertRegex(message, pattern)


class Containers(Files):
    def test_line_ends_and_gzip(self):
        text = f"{A}\n{B}\n" * 500
        cases = [text.replace("\n", end) for end in ("\r\n", "\r")]
        cases += ["\ufeff" + text, gzip.compress(text.encode())]
        cases += [gzip.compress(text[:100].encode()) + gzip.compress(text[100:].encode())]
        self.assert_read([(content, [A, B] * 500) for content in cases])

    def test_quoted_csv(self):
        sheet = "\n".join(",".join(f'"{c.strip(".")}"' for c in row) for row in rows(A))
        self.assert_read(
            [
                (
                    f'"name";"puzzle"\r\n"a;""b""\r\nc";"{A}"\r\nd; "{B}"\r\n',
                    [f'{A} // a;"b" c', f"{B} // d"],
                ),
                (f'"{A}","{A_SOLVED}"\n{B},"x,y"\n', [A, f"{B} // x,y"]),
                (f'{A}\t"unclosed\n{B}\n', [f"{A} // unclosed", B]),
                (sheet, [A]),
            ]
        )

    def test_json_boards(self):
        boards = [rows(A), rows(A, number), rows(A, lambda c: number(c) or None)]
        boards += [rows(A, lambda c: number(c) or -1), [number(c) for c in A]]
        boards += [["".join(row) for row in rows(A)], {"solution": A_SOLVED, "board": rows(A)}]
        self.assert_read(
            [(json.dumps(board, indent=indent), [A]) for board in boards for indent in (None, 2)]
            + [(f"A title\n```json\n{json.dumps(rows(A))}\n```\n{B}\n", [A, B])]
            + [(repr(rows(A)), [A])]
        )

    def test_json_collections(self):
        records = [{"puzzle": A, "note": "n"}, {"puzzle": rows(B)}] * 300
        found = [f"{A} // n", B] * 300
        self.assert_read(
            [
                (json.dumps(records, indent=1), found),
                (json.dumps({"puzzles": records}), found),
                ("".join(json.dumps(record) + "\n" for record in records), found),
                (json.dumps([A, B]), [A, B]),
                (json.dumps([rows(A), rows(B)]), [A, B]),
            ]
        )

    def test_a_bad_line_of_json_lines_costs_only_itself(self):
        done = run("convert", stdin=f'{{"puzzle": "{A}"}}\n{{"puzzle": }}\n{{"puzzle": "{B}"}}\n')
        self.assertEqual(done.stdout.splitlines(), [A, "error", B])
        self.assertRegex(done.stderr, "^stdin:2: the JSON")

    def test_a_bad_line_of_json_lines_may_end_where_a_read_ends(self):
        bad = '{"puzzle": nothing, "note": "'.ljust((64 << 10) - 1, "x")
        done = run("convert", self.save(f'{bad}\n{{"puzzle": "{B}"}}\n'))
        self.assertEqual(done.stdout.splitlines(), ["error", B])

    def test_the_position_of_step_json(self):
        steps = run("steps", "--json", "--technique", "x-wing", GAME).stdout
        self.assert_read([(steps, [GAME])])

    def test_ipuz(self):
        saved = rows("76" + A[2:], number)
        saved[0][2] = ["5", "8"]
        letters = rows(A, lambda cell: {"given": " ABCDEFGHI"[number(cell)].strip() or 0})
        self.assert_read(
            [
                (ipuz(solution=rows(A_SOLVED, int), saved=saved), [GAME]),
                (f"ipuz({ipuz(title='No. 7')})", [f"{A} // No. 7"]),
                (ipuz(charset="ABCDEFGHI", puzzle=letters), [A]),
            ]
        )

    def test_opensudoku(self):
        games = [
            f'<game data="{A.replace(".", "0")}" note="a &amp; b"/>',
            saved_game(1, "{}|{}|{}|", "5,8,"),
            saved_game(3, "{}|{}|{}|", 0b10010000),
            saved_game(4, "{}|{}|0|{}|", 0b10010000),
            saved_game(5, "{}|{}|0|3|{}|", 0b10010000),
        ]
        document = (
            f'<opensudoku version="2"><folder name="x">{"".join(games)}</folder></opensudoku>'
        )
        self.assert_read([(document, [f"{A} // a & b"] + [GAME] * 4)])

    def test_the_extension_tells_sdx_from_pencil_marks(self):
        text = run("convert", "--to", "sdx", A).stdout
        done = run("convert", "--to", "svl", self.save(text, "a.SDX"), self.save(text, "a.txt"))
        self.assertEqual(done.stdout.splitlines()[0], A)
        self.assertRegex(done.stderr, r"\A\S*a.txt:1: .*givens are unknown.*\n\Z")


class Sites(Files):
    def test_links_that_hold_json(self):
        masks = ["0"] * 81
        masks[2] = str(1 << 5 | 1 << 8)
        played = coach(userDigits="06" + "0" * 79, userCellCandidates="-".join(masks))
        self.assert_read(
            [
                (f"https://sudokupad.app/scl{SCL}\tnote", [f"{A} // note"]),
                (f"https://sudokupad.app/scl{SCL.replace('+', ' ').replace('/', '%2F')}", [A]),
                (f"{played}\nhttps://sudoku.coach/en/play/{coach(gridSize=9)}", [GAME, A]),
                (fpuzzles({"value": 6}, antiknight=False), [f"7+6{A[2:]}"]),
            ]
        )

    def test_a_links_note_is_not_copied_for_each_of_its_puzzles(self):
        self.assert_read([(coach_code([A, B]) + "\tnote", [f"{A} // note", B])])

    def test_sudokupad_keeps_its_cages_and_flags(self):
        for code, key in (
            ("scl" + SCL_WITH_CAGE, "killercage"),
            ("scf" + "A" * 40 + "0xw", "extraregion"),
        ):
            done = run("convert", "--to", "fpuzzles-json", "https://sudokupad.app/" + code)
            self.assertIn(key, json.loads(done.stdout))

    def test_what_is_read_only_as_classic_is_refused_by_name(self):
        self.assert_refused(
            [
                (coach(givenConstraints=[{"type": "thermometer"}]), "thermometer"),
                (coach(regions=[cell // 9 for cell in range(81)]), "jigsaw"),
                (coach(gridSize=6), "6x6"),
                (ipuz(cages=[{"cells": [[1, 1]]}]), "cages"),
                (ipuz(kind=["http://ipuz.org/sudoku/diagonalsudoku#1"]), "diagonal"),
                (ipuz(kind=["http://ipuz.org/crossword#1"]), "crossword"),
            ]
        )


class BadInput(Files):
    def test_damage_is_named(self):
        self.assert_refused(
            [
                (gzip.compress(A.encode())[:-12], "gzip data is cut short"),
                (b"\x1f\x8b" + bytes(30), "gzip data is damaged"),
                (b"\x7fELF\x02\x01\x00\x00", "binary"),
                (A.encode("utf-16"), "UTF-16"),
                (ipuz(solution=rows(A_SOLVED, int))[:-200], r":\d\d+: the JSON"),
                (json.dumps(rows(A)[:8]), "8 rows"),
                (json.dumps(rows(A, lambda c: c * 2)), "r1c1 is '77'"),
                ('{"name": "x"}', "holds no puzzle"),
                ('<?xml version="1.0"?>\n<svg/>', "XML holds no puzzle"),
                ('<opensudoku>\n<game data="123"/>\n</opensudoku>', ":2: .*not 81"),
                ("<opensudoku>\n<game>\n</opensudoku>", ":3: .*mismatched"),
                (f'puzzle,note\n{A},"open\n{B},x\n', ":2: a quote"),
                (coach()[:40], "cut short"),
            ]
        )

    def test_limits(self):
        mebibyte = 1 << 20
        self.assert_refused(
            [
                ("1" * (mebibyte + 1), "longer than 1 MiB"),
                ('{"a": "' + "x" * 8 * mebibyte + '"}', "larger than 8 MiB"),
                ('{"a": [' + "{}," * mebibyte + "0]}", "more than 128 MiB"),
                ('{"a": ' * 100 + "0" + "}" * 100, "nested more than 64"),
                ("<opensudoku>" + "<a>" * 100, "nested more than 64"),
                ('<opensudoku a="' + "x" * 2 * mebibyte, "1 MiB"),
                ('<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><a/>', "entities"),
                (coach(padding=" " * 2 * mebibyte), "more than 1 MiB"),
                (gzip.compress((b"#" * 99999 + b"\n") * 400), "400 times"),
            ]
        )

    def test_what_is_no_input_at_all(self):
        done = run("check", self.folder, "missing.txt", "a-long-name-that-is-missing.txt", A)
        self.assertEqual((done.returncode, done.stdout), (2, "error\n" * 3 + "valid\n"))
        self.assertRegex(done.stderr, "directory\nmissing.txt: No such file.*\n.*no such file")
        done = run("check", stdin="Only words.\n")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertEqual(done.stderr, "stdin: no puzzle found\n")


class Convert(Files):
    def test_every_format_reads_back_or_says_what_it_lost(self):
        names = [each["name"] for each in objects("convert", "--list") if each["writable"]]
        self.assertGreater(len(names), 20)
        for name in set(names) - {"sukaku", "pencilmarks"}:
            with self.subTest(name):
                written = run("convert", "--to", name, B, GAME)
                expected = GAME
                if "pencil marks" in written.stderr:
                    expected = A if "entries" in written.stderr else GAME.split("|")[0]
                back = lines("convert", "--from", name, "--to", "svl", stdin=written.stdout)
                self.assertEqual(back, [B, expected])

    def test_a_conflicting_grid_is_converted_as_it_is(self):
        self.assertEqual(lines("convert", "--to", "line", "77" + A[2:]), ["77" + A[2:]])

    def test_notes_stay_text(self):
        note = '=1+1,"</game>&\\é'
        line = f"{A}\t{note}"
        table = list(csv.reader(io.StringIO(run("convert", "--to", "csv", line).stdout)))
        self.assertEqual(table, [["puzzle", "note"], [A, "'" + note]])
        document = ElementTree.fromstring(run("convert", "--to", "opensudoku", line, "x").stdout)
        self.assertEqual(document.find("folder/game").get("note"), note)
        self.assertEqual(json.loads(run("convert", "--to", "ipuz", line).stdout)["title"], note)
        self.assertEqual(
            objects("convert", self.save(line.encode() + b"\xff\x07!")),
            [{"text": A, "note": note + "\ufffd !"}],
        )
        self.assertIn("cannot hold notes (1 puzzle)", run("convert", "--to", "sdm", line).stderr)


if __name__ == "__main__":
    unittest.main()
