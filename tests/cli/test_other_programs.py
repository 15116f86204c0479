"""What other programs and people write, and what they need of what we write."""

import gzip
import json
import re
import unittest

from harness import lines, run
from test_formats import A_SOLVED, GAME, A, B, Files, fpuzzles, rows, saved_game

ZEROS = A.replace(".", "0")
BY_COLUMNS = "".join(A[column::9] for column in range(9))

# An empty first row and an empty last column, which a table leaves in doubt.
SPARSE = "".join("." if cell < 9 or cell % 9 == 8 else A[cell] for cell in range(81))


def with_runs(cells, first_letter):
    return re.sub(r"\.+", lambda run: chr(ord(first_letter) + len(run[0]) - 1), cells)


SOLO = re.sub(r"(?<=\d)(?=\d)", "_", with_runs(A, "a"))


def solo_save(*moves, undone=0, parameters="3x3db", game="Solo"):
    records = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("VERSION", 1)]
    records += [("GAME", game), ("PARAMS", "2x2"), ("CPARAMS", parameters), ("DESC", SOLO)]
    records += [("AUXINFO", "12" * 162), ("NSTATES", len(moves) + 1)]
    records += [("STATEPOS", len(moves) + 1 - undone)]
    records += [("RESTART", SOLO) if move is None else ("MOVE", move) for move in moves]
    return "".join(f"{key:8}:{len(str(value))}:{value}\n" for key, value in records)


def ksudoku(history="", kind="Plain", order=9):
    values = BY_COLUMNS.translate(str.maketrans(".123456789", "_bcdefghij"))
    return (
        f'<!DOCTYPE ksudoku>\n<ksudoku>\n <game had-help="0">\n  <puzzle>\n'
        f'   <graph order="{order}" type="sudoku" specific-type="{kind}"/>\n'
        f"   <values>{values}</values>\n  </puzzle>\n  <history>{history}</history>\n"
        " </game>\n</ksudoku>\n"
    )


def gnome_save(*more):
    cells = [(cell, int(digit), True, []) for cell, digit in enumerate(A) if digit != "."]
    keys = ("position", "value", "fixed", "earmarks")
    cells = [dict(zip(keys, (divmod(c, 9), *rest), strict=True)) for c, *rest in [*cells, *more]]
    return json.dumps({"difficulty_category": "Easy", "cells": cells}, indent=2)


def gnome_code():
    counts = [A.count(digit) for digit in "123456789"] + [0]
    pairs = list(zip(counts[::2], counts[1::2], strict=True))
    pairs += [divmod(cell, 9) for cell in sorted(range(81), key=A.__getitem__) if A[cell] != "."]
    return "#" + "".join(chr(33 + first + 9 * second) for first, second in pairs)


def libresudoku(*boards, games=()):
    listed = [
        {"uid": uid, "initialBoard": cells, "solvedBoard": A_SOLVED, "type": kind}
        for uid, (cells, kind) in enumerate(boards, 9)
    ]
    return json.dumps({"backupSchemeVersion": 1, "boards": listed, "savedGames": games})


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


def typed(cells, blank=".", gap=" ", labels=("",) * 9, row="{}{}"):
    written = [gap.join(each) for each in rows(cells, lambda cell: cell.replace(".", blank))]
    return "".join(row.format(*pair) + "\n" for pair in zip(labels, written, strict=True))


class Apps(Files):
    def test_opensudoku_exports(self):
        game = saved_game(5, "{}|{}|0|3|{}|", 0b10010000).replace(
            "data", 'user_note="n" cells_data'
        )
        self.assert_read(
            [
                (f'<opensudoku version="3"><folder>{game}</folder></opensudoku>', [f"{GAME} // n"]),
                (f"<opensudoku>{saved_game(2, '{}|{}||{}|', 0b10010000)}</opensudoku>", [GAME]),
                (f'<?xml version="1.0"?><any><sudoku data="{ZEROS}"/></any>', [A]),
            ]
        )

    def test_simple_sudoku_saves_its_moves(self):
        self.assert_read(
            [
                (typed(A, gap="") + "\nI015\nI016\nI035\nI030\nE02004\n" + B, [GAME, B]),
                (typed(A, gap="") + "I016\nE02004", [GAME]),
            ]
        )
        self.assert_refused([(typed(A) + "I816\n", "I816")])
        self.assertEqual(
            lines("convert", "--to", "ss", GAME)[12:16], ["*-----------*", "", "I016", "E02004"]
        )

    def test_a_grid_and_its_deleted_candidates(self):
        played = GAME.split("|")[0]
        self.assert_read(
            [
                (f"{played}:413\tnote", [f"{GAME} // note"]),
                (f"{A}:413 513:::", [f"{A}|r1c3-=45"]),
                (f"{played}:hard", [f"{played} // hard"]),
                (f"{A}:711\n{A}:413 points", [f"{A} // 711", f"{A} // 413 points"]),
            ]
        )

    def test_notes_keep_out_of_hodokus_way(self):
        """It reads every line that has a digit, and drops a tenth."""
        for name in ("grid", "pencilmarks"):
            written = lines("convert", "--to", name, f"{A}\tpuzzle 12")
            self.assertEqual([x for x in written if re.search(r"\d", x)][9:], ["# puzzle 12"])
        for note, kept in (("a: 1,2", "a; 1,2"), ("1,2,3,4,5,6,7", "1;2;3;4;5;6;7")):
            self.assertEqual(
                lines("convert", "--to", "hodoku", f"{A}\t{note}"), [f":0000:x:{A}::::\t{kept}"]
            )

    def test_sadmans_pencil_marks_and_no_other_section(self):
        start = f"[Puzzle]\n{typed(A, gap='')}[State]\n{typed('76' + A[2:], gap='')}"
        marks = ",,58,,,,,,\n" + ",,,,,,,,\n" * 8
        self.assert_read(
            [
                (f"# A Someone\n{start}[PencilMarks]\n{marks}[Colours]\n{typed(B)}", [GAME]),
                (f"{start}[Bookmarks]\n{marks}", GAME.split("|")[:1]),
            ]
        )

    def test_gnome_sudoku(self):
        played = gnome_save((1, 6, False, [2]), (2, 0, False, [5, 8]))
        self.assert_read([(played, [GAME]), (gnome_code(), [A])])
        self.assert_refused([(gnome_save((81, 1, True, [])), "position")])

    def test_ksudoku(self):
        history = (
            '<simple-event index="9" value="2"/><simple-event index="18" value="4"/>\n'
            '<complex-event><simple-event index="9" value="6"/>'
            '<simple-event index="18" markers="000010010"/></complex-event>'
        )
        self.assert_read([(ksudoku(), [A]), (ksudoku(history), [GAME])])
        self.assert_refused(
            [
                (ksudoku(kind="XSudoku"), "extra rule .XSudoku"),
                (ksudoku(order=16), "16x16"),
                (ksudoku().replace("h_", "h", 1), "not 81"),
                (ksudoku('<simple-event index="81" value="1"/>'), "history"),
            ]
        )

    def test_libresudoku(self):
        games = [{"uid": 10, "currentBoard": "76" + ZEROS[2:], "notes": "0,2,5;0,2,8;"}]
        boards = [(B.replace(".", "0"), "Default9x9"), (ZEROS, "Default9x9")]
        self.assert_read([(libresudoku(*boards, games=games), [B, GAME])])
        self.assert_refused(
            [
                (libresudoku((ZEROS, "Killer9x9")), "cages"),
                (libresudoku((ZEROS[:36], "Default6x6")), "6x6"),
            ]
        )

    def test_tathams_solo(self):
        page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html"
        moves = ["R3,0,9", None, "P2,0,4", "P2,0,5", "P2,0,8", "P2,0,4", "R1,0,6", "R2,0,5"]
        self.assert_read(
            [
                (f"3x3:{SOLO}\tnote\n3x3r2da:{SOLO}\nsolo:3:{SOLO}", [f"{A} // note", A, A]),
                (f"{page}#3x3%3A{SOLO}\n3x3:{ZEROS}", [A, f"{A} // 3x3"]),
                (solo_save() + solo_save(*moves, undone=1) + B, [A, GAME, B]),
            ]
        )
        self.assert_refused(
            [
                (f"9j:{SOLO},a_b", "damaged"),
                ("3x3db#123456789012345", "seed"),
                (f"3x3:{SOLO[:-3]}", "cut short"),
                (solo_save(parameters="3x3k"), "damaged DESC"),
                (solo_save(game="Keen"), "Keen"),
                (solo_save("R9,0,1"), "damaged MOVE"),
                (solo_save("R1,0,6").rsplit("MOVE")[0], "cut short"),
            ]
        )


class Links(Files):
    def test_puzzlink(self):
        cells = with_runs(A, "g")
        starts = ["https://puzz.link/p?sudoku", "pzv.jp/p.html?sudoku_edit"]
        starts += ["https://example.org/p?type=editor&sudoku"]
        self.assert_read([(f"{start}/9/9/{cells}", [A]) for start in starts])
        self.assert_refused(
            [(f"{starts[0]}/9/9/{cells[:-2]}", "cut short"), (f"{starts[0]}/4/4/1u", "4x4")]
        )

    def test_an_fpuzzles_payload_on_any_host(self):
        packed = lines("convert", "--to", "fpuzzles", A)[0].partition("=")[2]
        starts = ["https://example.org/a/?load=", "https://example.org/fpuzzles", ""]
        starts += ["http://localhost:8080/#", "example.org/?load="]
        self.assert_read([(start + packed, [A]) for start in starts])

    def test_metadata_is_no_rule_unless_it_names_one(self):
        self.assert_read([(fpuzzles(metadata={"source": "x"}), [A])])
        named = fpuzzles(metadata={"antiking": True})
        self.assertIn('"antiking":true', run("convert", "--to", "fpuzzles-json", named).stdout)

    def test_rules_in_words_get_a_warning_however_short(self):
        for members, warns in (
            ({"ruleset": "Normal sudoku rules apply. Anti-knight."}, True),
            ({"ruleset": "X"}, True),
            ({"metadata": {"rules": ["Normal sudoku rules apply.", "No 5 by a 4."]}}, True),
            ({"ruleset": "Standard Sudoku rules apply.\n"}, False),
        ):
            done = run("convert", stdin=fpuzzles(**members))
            self.assertEqual((done.returncode, "rules in words" in done.stderr), (0, warns))

    def test_a_link_that_holds_only_an_id_says_so(self):
        link = "https://example.org/sudoku/abcdefghij"
        known = "https://cracking-the-cryptic.web.app/sudoku/abcdefghij"
        self.assert_refused([(link, "link holds no puzzle"), (known, "link holds no puzzle")])
        done = run("convert", stdin=f"https://example.org/about.html\n{A}\n{link}\n{B}")
        self.assertEqual((done.returncode, done.stdout.split()), (0, [A, B]))
        self.assertRegex(done.stderr, r"\Astdin:3: .*link holds no puzzle.*\n\Z")


class Typing(Files):
    def test_full_width_characters(self):
        note = full_width("1,2")
        self.assert_read(
            [
                (f"{B}\n{full_width(ZEROS)}\n{full_width(A)} {note}", [B, A, f"{A} // {note}"]),
                (full_width(typed(A)).replace(" ", "\u3000"), [A]),
                (f"puzzle,id\n{full_width(ZEROS)},1", [f"{A} // 1"]),
                (json.dumps([B, full_width(ZEROS)]), [B, A]),
            ]
        )
        self.assert_refused(
            [(full_width(A[1:]), "80 cells"), (full_width("?" + A[1:]), "neither a digit")]
        )

    def test_a_numbered_puzzle_that_looks_like_a_comment_gets_a_warning(self):
        done = run("convert", stdin=f"{B}\n#1 {A}\n# {A}\n#{A}\n# Puzzle 2: {A}\n#3:{A}\n")
        self.assertEqual((done.returncode, done.stdout), (0, B + "\n"))
        self.assertEqual(re.findall(r":(\d): .*skipped", done.stderr), ["2", "5", "6"])

    def test_any_one_mark_for_blanks(self):
        for mark in "?\u00b7\u25a1\u3007o@~+=#/":
            with self.subTest(mark):
                line = A.replace(".", mark)
                cases = [(f"{line}\tnote", [f"{A} // note"]), (",".join(line), [A])]
                cases += [(B.replace(".", mark), [B])]
                for gap in ("", " ", ",", "\t"):
                    cases += [(typed(A, mark, gap) + typed(B, mark, gap), [A, B])]
                self.assert_read(
                    [*cases, (typed(A[9:18] + SPARSE[:72], mark), [A[9:18] + SPARSE[:72]])]
                )

    def test_a_slip_is_not_taken_for_a_mark(self):
        self.assert_refused(
            [
                (A.replace(".", "?", 1), "cell 2 is '.'"),
                (A_SOLVED.replace("1", "l", 1), "'l'"),
                (typed(A_SOLVED, gap="").replace("1", "/", 1), ":1: .*neither"),
                (typed(A).replace(".", "?", 7), ":1: .*neither"),
                (typed(A, "?").replace("?", "@", 7), ":1: .*neither"),
                ("1 " + typed(A), ":1: .*10 cells"),
                (typed(A, labels="123456798", row="{} {}"), ":1: .*10 cells"),
            ]
        )

    def test_any_one_mark_between_rows(self):
        for mark in "/!:\\+-~\u2192":
            with self.subTest(mark):
                bands = typed(A).splitlines(keepends=True)
                bands[3:3] = bands[6:6] = [mark * 17 + "\n"]
                parts = ["".join(row) for row in rows(A)]
                cases = [mark.join(parts), f" {mark} ".join(parts) + mark, "".join(bands)]
                cases += [mark.join(parts).replace(".", "?"), typed(A, gap=mark)]
                self.assert_read([(case, [A]) for case in cases])

    def test_a_rule_of_nine_marks_does_not_hide_a_header(self):
        self.assert_read([(f"{mark * 9}\nsolution,puzzle\n{A_SOLVED},{A}", [A]) for mark in "-=~"])

    def test_labels(self):
        numbers = [str(number) for number in range(10)]
        styles = [
            ("  1 2 3 4 5 6 7 8 9\n", ".", " ", "ABCDEFGHJ", "{} {}"),
            ("  A B C D E F G H I\n", "0", " ", numbers[1:], "{}: {}"),
            ("", "?", "", numbers[:0:-1], "{}. {}"),
            ("", "-", " ", "abcdefghi", "{0} {1} {0}"),
            ("   c1 c2 c3 c4 c5 c6 c7 c8 c9\n", ".", " ", numbers[1:], "r{} | {}"),
            (",0,1,2,3,4,5,6,7,8\n", "", ",", numbers[:9], "{},{}"),
            ("\t1\t2\t3\t4\t5\t6\t7\t8\t9\n", "", "\t", numbers[1:], "{}\t{}"),
            ("", "0.0", ",", numbers[:9], "{}.0,{}"),
            ("", "", ";", numbers[1:], "Row {};{}"),
            ("   0 1 2 3 4 5 6 7 8\n", "NaN", "  ", numbers[:9], "{} {}"),
            (
                '"",' + ",".join(f'"V{n}"' for n in "123456789") + "\n",
                "NA",
                ",",
                "123456789",
                '"{}",{}',
            ),
            ("".join(f" [,{n}]" for n in "123456789") + "\n", "0", " ", "123456789", "[{},] {}"),
            ("| |0|1|2|3|4|5|6|7|8|\n" + "|--:" * 10 + "|\n", " ", "|", numbers[:9], "| {} |{}|"),
        ]
        for header, *style in styles:
            with self.subTest(style):
                both = header + typed(A, *style) + "\n" + header + typed(SPARSE, *style)
                self.assert_read([(both, [A, SPARSE]), (header + typed(A, *style) + header, [A])])

    def test_a_full_grid_whose_first_column_is_in_order_has_no_labels(self):
        cells = "".join(sorted("".join(row) for row in rows(A_SOLVED)))
        self.assert_read([(typed(cells, gap=",", row="{}{},"), [cells])])

    def test_81_groups_of_candidates(self):
        groups = re.findall(r"\d+", run("convert", "--to", "pencilmarks", A).stdout)
        sukaku = lines("convert", "--to", "sukaku", A)
        nines = re.findall(".{9}", sukaku[0])
        for line in (" ".join(groups), ",".join(groups), "|".join(groups), " ".join(nines)):
            self.assertEqual(lines("convert", "--to", "sukaku", line + "\tn"), [sukaku[0] + "\tn"])
        self.assert_refused([(" ".join(groups[1:]), "80 groups")])


class Plumbing(Files):
    def test_a_number_of_any_size_in_json(self):
        records = [{"puzzle": A, "id": 2**64 - 1}, {"puzzle": B, "id": -(10**30)}]
        cases = [json.dumps(records), "\n".join(map(json.dumps, records))]
        self.assert_read([(case, [A, B]) for case in cases])

    def test_zeros_after_gzip_data(self):
        packed = gzip.compress(A.encode())
        self.assert_read([(packed + bytes(size), [A]) for size in (1, 512, 200_000)])

    def test_a_gzip_of_bare_line_ends_is_refused_after_few_of_them(self):
        for line in (b"\n", b"\r", b" \n"):
            done = run("check", self.save(gzip.compress(line * (4 << 20))))
            self.assertLess(int(re.search(r":(\d+): .*400 times", done.stderr)[1]), 1 << 20)

    def test_the_command_names_the_flag_that_the_library_advises(self):
        self.assert_refused([(ZEROS[1:].replace("0", "1", 1), r"on request \(--pad-zeros\)$")])


if __name__ == "__main__":
    unittest.main()
