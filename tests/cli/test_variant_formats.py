"""Reading and writing other sizes and rules. Each form must give the same f-puzzles object."""

import json
import random
import unittest

from harness import lines, run

SIX = "1.3..6.5.1..2..5.4..4.3.3..6.5.4..12"
SMALL_SOLUTION = "1234341221434321"
OPEN = "..343412..434321"  # the 1s and 2s of two boxes can swap
SYMBOLS = "123456789ABCDEFGHIJKLMNOP"

# A 9x9 whose first two regions have swapped r1c3 and r3c4.
JIGSAW = "".join(str(cell // 27 * 3 + cell % 9 // 3 + 1) for cell in range(81))
JIGSAW = JIGSAW[:2] + "2" + JIGSAW[3:21] + "1" + JIGSAW[22:]


def names(text):
    return [f"R{cell[0]}C{cell[1]}" for cell in text.split()]


def area(text, value=None, **more):
    return {"cells": names(text), **({} if value is None else {"value": str(value)}), **more}


def line(text, **more):
    return [{"lines": [names(text)], **more}]


def outside(cell, value):
    return [{"cell": cell, "value": str(value)}]


def puzzle(cells, regions=None, **rules):
    size = round(len(cells) ** 0.5)
    height = max(h for h in range(1, 6) if size % h == 0 and h * h <= size)
    grid = [{"value": int(cell, 36), "given": True} if cell != "." else {} for cell in cells]
    for index, label in enumerate(regions or ""):
        if int(label) - 1 != index // size // height * height + index % size // (size // height):
            grid[index]["region"] = int(label) - 1
    rows = [grid[start : start + size] for start in range(0, len(grid), size)]
    return {"size": size, "grid": rows, **rules}


def empty(size=9, **rules):
    return puzzle("." * size**2, **rules)


def large(size):
    """Every other cell of a solved grid, which leaves all of its digits."""
    height = max(h for h in range(1, 6) if size % h == 0 and h * h <= size)
    rng = random.Random(size)
    cells = (
        SYMBOLS[(row % height * (size // height) + row // height + column) % size]
        for row in range(size)
        for column in range(size)
    )
    return "".join(cell if rng.random() < 0.6 else "." for cell in cells)


def rows_of(cells, between=""):
    size = round(len(cells) ** 0.5)
    return [between.join(cells[start : start + size]) for start in range(0, len(cells), size)]


def maker(*constraints, cells="." * 16, **more):
    boxes = {"type": 1, "regions": [0, 0, 1, 1] * 2 + [2, 2, 3, 3] * 2}
    grid = [{"value": int(cell), "given": True} if cell != "." else {} for cell in cells]
    body = {"size": 4, "cells": grid, "constraints": [{"type": 0}, boxes, *constraints], **more}
    return {"formatVersion": "1.5.0", "puzzle": body}


def pad(cells=OPEN, **more):
    grid = [[{"value": cell} if cell != "." else {} for cell in row] for row in rows_of(cells)]
    corners = [(0, 0), (0, 2), (2, 0), (2, 2)]
    boxes = [[[r + i // 2, c + i % 2] for i in range(4)] for r, c in corners]
    return {"cells": grid, "regions": boxes, **more}


def text_of(source):
    return (source if isinstance(source, str) else json.dumps(source)) + "\n"


CAGE = [area("11 21", 4)]
X = {"diagonal-": True, "diagonal+": True}
LINE_KEYS = """thermometer slowthermometer palindrome entropicline modularline nabner renban
doublearrow regionsumline zipperline betweenline lockout""".split()
EVERY_RULE = empty(
    **X,
    **dict.fromkeys(["disjointgroups", "antiknight", "antiking", "nonconsecutive"], True),
    **{key: line("11 22 23 24") for key in LINE_KEYS},
    **{key: [{"cell": "R5C5"}] for key in ["odd", "even", "minimum", "maximum"]},
    **{key: [area("31")] for key in ["rowindexer", "columnindexer", "boxindexer"]},
    negative=["ratio", "xv"],
    whispers=line("41 42 43", value="4"),
    extraregion=[area("11 99")],
    killercage=[area("11 12", 3), area("88 89")],
    difference=[area("11 12"), area("12 13", 3)],
    ratio=[area("21 22")],
    xv=[area("31 32", "X"), area("32 33", "V")],
    clone=[area("11 12", cloneCells=names("55 56"))],
    arrow=[{"lines": [names("62 63 64")], "cells": names("61 62")}],
    quadruple=[area("11 12 21 22", values=[1, 1, 9])],
    littlekillersum=[{"cell": "R0C3", **area("12 21", 5), "direction": "DL"}],
    sandwichsum=outside("R0C1", 0),
    xsum=outside("R2C10", 20),
    skyscraper=outside("R10C4", 3),
)


class Case(unittest.TestCase):
    maxDiff = None

    def read(self, source, *options):
        done = run("convert", "--to", "fpuzzles-json", *options, stdin=text_of(source))
        self.assertEqual(done.returncode, 0, done.stderr)
        return [json.loads(each) for each in done.stdout.splitlines()]

    def assert_read(self, cases):
        found = self.read("\n".join(text_of(source) for source, _ in cases))
        for (source, expected), actual in zip(cases, found, strict=True):
            self.assertEqual(actual, expected, source)

    def assert_refused(self, cases, command="convert"):
        done = run(command, stdin="\n".join(text_of(source) for source, _ in cases))
        self.assertEqual((done.returncode, done.stdout), (2, "error\n" * len(cases)), done.stderr)
        for message, (_, pattern) in zip(done.stderr.splitlines(), cases, strict=True):
            self.assertRegex(message, pattern)


class FPuzzles(Case):
    def test_every_rule_is_written_as_it_was_read(self):
        self.assertEqual(self.read(EVERY_RULE), [EVERY_RULE])

    def test_an_object_typed_by_hand_keeps_its_rules(self):
        killer, jigsaw = puzzle(OPEN, killercage=CAGE), empty(regions=JIGSAW)
        numbers = [[int(cell) for cell in row] for row in rows_of(OPEN.replace(".", "0"))]
        self.assert_read(
            [
                ({"grid": killer["grid"], "killercage": CAGE}, killer),
                ({"grid": numbers, "killercage": CAGE}, killer),
                ({"size": 4, "killercage": CAGE}, empty(4, killercage=CAGE)),
                ({"grid": empty()["grid"], **X}, empty(**X)),
                ({"grid": jigsaw["grid"]}, jigsaw),
            ]
        )

    def test_cages_that_miss_the_total_are_pointed_out(self):
        for last, warned in (10, False), (11, True):
            cages = [area(f"{r}1 {r}2 {r}3 {r}4", 10 if r < 4 else last) for r in range(1, 5)]
            done = run("count", stdin=text_of(empty(4, killercage=cages)))
            self.assertEqual("do not make its total" in done.stderr, warned)

    def test_a_game_keeps_its_entries_and_marks(self):
        game = puzzle(OPEN)
        game["grid"][0][:2] = [{"value": 1}, {"noCandidates": True}]
        game["grid"][2][0] = {"givenPencilMarks": [1, 2], "centerPencilMarks": [2]}
        game["grid"][2][1] = {"centerPencilMarks": [1]}
        self.assertEqual(self.read(game), [game])

    def test_the_position_of_step_json(self):
        game = empty(10, antiking=True)
        position = {"basis": "givens", "puzzle": game, "givens": "." * 100}
        position |= {"entries": "A" + "." * 99, "candidates": ["", *["2A"] * 99]}
        (found,) = self.read({"version": 2, "position": position, "steps": []})
        self.assertEqual(found["grid"][0][:2], [{"value": 10}, {"centerPencilMarks": [2]}])
        self.assertEqual(found["grid"][9][9], {"centerPencilMarks": [2, 10]})
        self.assertTrue(found["antiking"])

    def test_links_show_and_state_each_rule(self):
        for site in ("fpuzzles", "sudokupad"):
            source = {**EVERY_RULE, "title": "Café \U0001f600", "author": 'A "B"'}
            (link,) = lines("convert", "--to", site, stdin=text_of(source))
            done = run("convert", "--to", "fpuzzles-json", stdin=link.split("\t")[0])
            back = json.loads(done.stdout)
            self.assertEqual((done.stderr, back.pop("unread")), ("", False))
            self.assertEqual(back.pop("ruleset").count(".\n"), 40)
            self.assertEqual(back, source)

    def test_a_malformed_rule_is_named(self):
        uneven = empty(6)
        uneven["grid"][0][0]["region"] = 1
        cages = [area("11 12")] * 2001
        self.assert_refused(
            [
                (empty(6, killercage=[area("11 17")]), "cage has a cell outside the grid, r1c7"),
                (empty(killercage=[area("11 11")]), "cage at r1c1 has a cell twice"),
                (empty(killercage=[area("11", -3)]), "cage has a value out of range, -3"),
                (empty(killercage=[{"value": "3"}]), 'cage needs a list as its "cells"'),
                (empty(killercage=[area("11 12", sum=3)]), 'cage has its number as "sum"'),
                (empty(xsum=[{"cell": "R0C1", "total": "3"}]), 'X-sum has its number as "total"'),
                (empty(killercage=cages), "2000 clues"),
                (empty(thermometer=[{"lines": [["A1", "R1C2"]]}]), "thermometer has 'A1'"),
                (empty(thermometer=True), '"thermometer" must be a list'),
                (empty(xv=[area("11 12", type="V")]), 'XV clue has its sign as "type"'),
                (empty(quadruple=[area("11 12 21 22", digits=[1])]), 'digits as its "values"'),
                (empty(odd=[area("11")]), 'needs a "cell"'),
                (empty(sandwichsum=outside("R0C0", 5)), "r0c0 stands beside no row or column"),
                ({"puzzle": "." * 81, "antiknight": True}, r"extra rule \(antiknight\)"),
                (empty(xv=[area("11 12", "Y")]), "neither X nor V"),
                (empty(quadruple=[area("11 12 21 22", values=[1] * 5)]), "more than four"),
                (empty(xsum=outside("R3C3", 9)), "X-sum must stand outside"),
                (empty(littlekillersum=outside("R0C1", 9)), "little killer needs UL"),
                (uneven, "region at r1c1 has 7 cells, not 6"),
                (puzzle("7" + "." * 35), "r1c1 is '7'"),
                ({**empty(6), "size": 9}, "size is given as '9'"),
                (empty(26), "26x26.* 4x4 to 25x25"),
            ]
        )

    def test_an_arrow_typed_without_its_bulb_keeps_its_whole_shaft(self):
        for path, count in ("11 12 13", 48), ("12 13", 48), ("23", 144):
            arrow = [{"cells": ["R1C1"], "lines": [names(path)]}]
            self.assertEqual(lines("count", stdin=json.dumps(empty(4, arrow=arrow))), [str(count)])


class Unread(Case):
    def test_a_rule_that_is_not_read_gets_no_verdict(self):
        wrong = list(map(int, "2134341212434321"))
        words = "Cages show their sums."
        cases = [
            (puzzle(OPEN, ruleset="Corners are prime."), 'words: "Corners are prime"'),
            (puzzle(OPEN, killercage=CAGE, ruleset="No knight's moves."), "words.*knight"),
            (puzzle(OPEN, killercage=CAGE, ruleset=words, solution=wrong), "words or drawn"),
            (puzzle(OPEN, killercage=[area("11", "<3")]), "cage that shows '<3'"),
            (empty(xv=[area("11 12")]), "neither X nor V"),
            (empty(sumdots=[area("11 12")]), "sumdots"),
            (pad(lines=[{"wayPoints": [[0.5, 0.5], [1.5, 0.5]]}]), "only drawn, as lines"),
            (maker({"type": 1000}), "script"),
            (maker({"type": 504, "clues": []}), "numbered rooms"),
            (maker({"type": 202, "clues": [], "negative": [5]}), "other values"),
            (".AntiTaxicab.~R1C1_1", "AntiTaxicab"),
            (".Or.~R1C1_1.~R1C1_2.End", "Or"),
            (".Sum~9~R1C1~R5C5.AntiKing", "Sum"),
        ]
        self.assert_refused(cases, "solve")
        converted = self.read("".join(text_of(source) for source, _ in cases))
        self.assert_refused(list(zip(converted, (why for _, why in cases), strict=True)), "solve")

    def test_words_add_nothing_to_clues_with_one_solution(self):
        for words in ("Cages show their sums.", "Cages show their sums. Have fun!"):
            source = puzzle(OPEN, killercage=CAGE, ruleset=words)
            done = run("solve", stdin=text_of(source))
            self.assertEqual(done.stdout, SMALL_SOLUTION + "\n")
            self.assertIn("words", done.stderr)
            self.assertEqual(self.read(source), [{**source, "unread": False}])

    def test_a_stray_drawing_is_kept_and_reported(self):
        source = puzzle(OPEN, circle=[area("11", width=0.5, baseC="#FFFFFF")])
        self.assertEqual(self.read(source), [source])
        self.assertIn("drawn", run("solve", stdin=text_of(source)).stderr)

    def test_a_marked_line_needs_its_clue(self):
        drawn = line("11 12", fromConstraint="Renban")
        source = puzzle(OPEN, killercage=CAGE, line=drawn)
        self.assertIn("drawn", run("solve", stdin=text_of(source)).stderr)
        self.assertEqual(
            run("solve", stdin=text_of({**source, "renban": line("11 12")})).stderr, ""
        )

    def test_the_user_may_vouch_for_the_clues(self):
        source = text_of(puzzle(OPEN, ruleset="Corners are prime."))
        self.assertEqual(lines("count", "--assume", "complete", stdin=source), ["2"])


class Programs(Case):
    def test_sudoku_maker(self):
        def clues(kind, *each, **more):
            return {"type": kind, "clues": list(each), **more}

        source = maker(
            {"type": 10},
            {"type": 13, "disabled": True},
            {"type": 101, "cells": [5]},
            clues(200, {"edge": 1, "value": 1}, {"edge": 13, "value": 2}, negative=[1]),
            clues(202, {"edge": 4, "value": 5}, negative=[5, 10]),
            {"type": 300, "slow": True, "thermometers": [[0, 5, 6]]},
            {"type": 301, "cages": [{"cells": [2, 3], "value": 7}, {"cells": [4, 8], "value": 0}]},
            {"type": 302, "groups": [[1, 14]]},
            clues(303, {"corner": 7, "digits": [1, 2]}),
            {"type": 401, "minDifference": 3, "lines": [[8, 9]]},
            {"type": 406, "groups": [18, 4, 8], "lines": [[8, 9, 10]]},
            {"type": 408, "bulbsWithArrows": [{"bulbCells": [15], "arrows": [[15, 10, 9]]}]},
            clues(500, {"outerCell": 18, "diagonal": 1, "value": 5}),
            clues(502, {"outerCell": 31, "value": 6}, {"outerCell": 32}),
            cells="1" + "." * 15,
            name="Mixed",
        )
        expected = puzzle(
            "1" + "." * 15,
            **{"diagonal-": True},
            title="Mixed",
            odd=[{"cell": "R2C2"}],
            difference=[area("11 12"), area("22 32", 2)],
            nonconsecutive=True,
            xv=[area("11 21", "V")],
            negative=["xv"],
            slowthermometer=line("11 22 23"),
            killercage=[area("13 14", 7), area("21 31")],
            clone=[area("12", cloneCells=["R4C3"])],
            quadruple=[area("12 13 22 23", values=[1, 2])],
            whispers=line("31 32", value="3"),
            modularline=line("31 32 33"),
            arrow=[{"lines": [names("44 33 32")], "cells": ["R4C4"]}],
            littlekillersum=[{"cell": "R3C0", **area("21 12", 5), "direction": "UR"}],
            xsum=outside("R5C1", 6),
        )
        self.assert_read([(source, expected)])
        self.assert_refused([(maker(minDigit=0, maxDigit=3), "digits 0 to 3")])

    def test_sudoku_maker_packs_with_dashes(self):
        (link,) = lines("convert", "--to", "fpuzzles", stdin=text_of(EVERY_RULE))
        packed = link.partition("=")[2]
        self.assertIn("/", packed)
        address = "https://sudokumaker.app/?puzzle=" + packed.replace("/", "-").replace("+", "%2B")
        self.assertEqual(self.read(address), self.read(link))

    def test_sudokupad(self):
        cages = [
            {"cells": [[0, 0], [1, 0]], "unique": True, "sum": 4},
            {"cells": [[0, column] for column in range(4)], "unique": True, "hidden": True},
            {"value": "antiking: true"},
        ]
        diagonal = [{"wayPoints": [[0, 4], [4, 0]]}]
        killer = puzzle(OPEN, killercage=[area("11 21", 4)])
        self.assert_read(
            [
                (pad(cages=cages, lines=diagonal), {**killer, "antiking": True, "diagonal+": True}),
                (pad(cages=[{"cells": [[0, 0], [1, 0]], "value": "4"}]), killer),
                (
                    pad(regions=[[[row, column] for row in range(4)] for column in range(4)]),
                    puzzle(OPEN, regions="1234" * 4),
                ),
            ]
        )

    def test_interactive_sudoku_solver(self):
        items = [
            ".Shape~6x6",
            ".~R1C1_5~R2C2_1_3",
            ".Diagonal~1",
            ".StrictXV",
            ".Cage~7~R1C2~R1C3",
            ".WhiteDot~R3C1~R3C2~R4C2",
            ".GreaterThan~R5C1~R5C2",
            ".PillArrow~2~R6C2~R6C1~R6C3~R6C4",
            ".Quad~R2C3~1~2",
            ".LittleKiller~9~R1C3",
            ".Sandwich~0~C2",
            ".Skyscraper~R3~~2",
            ".Indexing~R~R4C4",
            ".Pair~_-84wg~_name~R2C5~R2C6",
        ]
        expected = puzzle(
            "5" + "." * 35,
            **{"diagonal+": True},
            negative=["xv"],
            killercage=[area("12 13", 7)],
            difference=[area("32 31"), area("42 32")],
            thermometer=line("52 51"),
            slowthermometer=line("25 26"),
            arrow=[{"lines": [names("62 63 64")], "cells": names("61 62")}],
            quadruple=[area("23 24 33 34", values=[1, 2])],
            littlekillersum=[{"cell": "R0C4", **area("13 22 31", 9), "direction": "DL"}],
            sandwichsum=outside("R0C2", 0),
            skyscraper=outside("R3C7", 2),
            rowindexer=[area("44")],
        )
        expected["grid"][1][1] = {"givenPencilMarks": [1, 3]}
        link = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=" + "".join(items)
        sources = ["".join(items), "\n".join(items), link, link.replace("~", "%7E")]
        jigsaw = (f".NoBoxes.Jigsaw~{JIGSAW}", empty(regions=JIGSAW))
        self.assert_read([*((source, expected) for source in sources), jigsaw])
        self.assert_refused(
            [
                (".Cage~7~R1C1~R1Ca.AntiKing", "Cage has 'R1Ca'"),
                (".Shape~6x9.AntiKing", "shape is 6x9"),
                (".LittleKiller~0~R1C3.AntiKing", "little killer at r1c3 has a sum of 0"),
                (".X~R1C1~R3C3.AntiKing", "X needs two cells that share a side"),
            ]
        )

    def test_solo(self):
        dominoes = [area(f"{row}{c} {row}{c + 1}", 5) for row in "1234" for c in (1, 3)]
        save = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\n"
        save += "CPARAMS :4:2x2x\nDESC    :4:1n2\nNSTATES :1:2\nSTATEPOS:1:2\nMOVE    :6:R1,0,3"
        played = puzzle("1" + "." * 14 + "2", **X)
        played["grid"][0][1] = {"value": 3}
        self.assert_read(
            [
                ("2x3x:1_2zg6", puzzle("12" + "." * 33 + "6", **X)),
                ("3x2:1_2zg6", puzzle("12" + "." * 33 + "6", regions="112233" * 3 + "445566" * 3)),
                ("4x4:16zzzzzzzzzu", puzzle("G" + "." * 255)),
                ("4j:a1n," + "_" * 12 + "l", puzzle(".1" + "." * 14, regions="1234" * 4)),
                ("2x2k:p,abbba" + "_" * 11 + "_," + "5a" * 8, empty(4, killercage=dominoes)),
                (save, played),
            ]
        )
        self.assert_refused([("4j:a1n,___l", "damaged"), ("5x6:1_2_3", "30x30")])

    def test_killer_strings(self):
        cages = [area(f"{r}{c} {r}{c + 1} {r}{c + 2}", 15) for r in range(1, 10) for c in (1, 4, 7)]
        killer = empty(killercage=cages)
        colours = "".join(str(cell // 3 % 2 + 1) for cell in range(81))
        numbers = "".join(f"{15 * 256 + cell // 3}:" for cell in range(81))
        wiki = "https://www.sudokuwiki.org/killersudoku.aspx?bd="
        playing = "".join(("3o", "3p")[cell // 3 % 2] + ("00", "01")[cell // 3 % 2] * 2
                          for cell in range(0, 81, 3))  # fmt: skip
        self.assert_read(
            [
                ("F<<" * 27, killer),
                (">F<" * 27 + " a note", {**killer, "title": "a note"}),
                ("3x3::k:" + numbers, killer),
                ("3x3:d:k:" + numbers, {**killer, **X}),
                (f"{wiki}{colours},{'150000' * 27}", killer),
                (f"{colours},{'150000' * 27}", killer),
                (f"{wiki}{playing},{'00' * 81}", killer),
            ]
        )
        self.assert_refused(
            [
                ("<F<" + "F<<" * 26, "r1c1 points out of the grid"),
                ("F<<" * 26 + "F<", "80 cells"),
                (f"{wiki}{colours},1503{'00150000' * 1}{'150000' * 25}", "two sums, 15 and 3"),
            ]
        )

    def test_jigsaws_and_other_pages_of_sudokuwiki(self):
        givens, wiki = "1" + "." * 80, "https://www.sudokuwiki.org/"
        jigsaw = puzzle(givens, regions=JIGSAW)
        letters = JIGSAW.translate(str.maketrans("123456789", "ABCDEFGHI"))
        numbers = [(int(label) - 1) * 1024 + (cell == 0) for cell, label in enumerate(JIGSAW)]
        numerals = "0123456789abcdefghijklmnopqrstuvwxyz"
        packed = "".join(numerals[n // step % 36] for n in numbers for step in (1296, 36, 1))
        self.assert_read(
            [
                (givens + JIGSAW, jigsaw),
                (givens + letters, jigsaw),
                (f"{wiki}jigsaw.aspx?shape=33&bd={givens}&jigmap={JIGSAW}", jigsaw),
                (f"shape=33&bd={givens}&jigmap={JIGSAW}", jigsaw),
                (f"{wiki}jigsaw.aspx?bd=J9B{packed}", jigsaw),
                (f"{wiki}sudokux.aspx?bd={givens}", puzzle(givens, **X)),
            ]
        )
        self.assert_refused([(f"{wiki}jigsaw.aspx?shape=3&bd={givens}", "site's own shapes")])
        self.assertIn("jigsaw's regions", run("convert", stdin=f"{givens} {letters}").stderr)


class Sizes(Case):
    def test_a_small_grid_as_people_type_it(self):
        rows, spaced = rows_of(SIX), rows_of(SIX, " ")
        barred = [f"{row[:5]} | {row[6:]}" for row in spaced]
        fields = [row.replace(".", "") for row in rows_of(SIX, ";")]
        forms = [
            SIX,
            SIX.replace(".", "0"),
            SIX.replace(".", "?"),
            " ".join(SIX),
            "/".join(rows),
            "Puzzle\n" + "\n".join(rows),
            "\n".join(row + ";" for row in fields),
            "\n".join(fields).replace("1", "1.00E+00").replace("3", "3.0"),
            "\n".join(rows).replace(".", "-"),
            "A title\n" + "\r\n\r\n".join(spaced),
            "\n".join([*barred[:2], "------+------", *barred[2:4], "------+------", *barred[4:]]),
            "\n".join([";;;;;", *fields, ";;;;;"]),
            "\n".join(["  1 2 3 4 5 6", *map(" ".join, zip("ABCDEF", spaced, strict=True))]),
            "\n".join([";0;1;2;3;4;5", *(f"{i};{row}" for i, row in enumerate(fields))]),
            [[int(cell.replace(".", "0")) for cell in row] for row in rows],
            {"puzzle": SIX},
        ]
        self.assert_read([(form, puzzle(SIX)) for form in forms])
        self.assertEqual(lines("convert", stdin="\n".join(rows * 3)), [SIX] * 3)
        self.assertEqual(lines("convert", stdin=f"{OPEN}\n" * 16), [OPEN] * 16)
        self.assertEqual(lines("convert", stdin=f"{SIX} # easy"), [f"{SIX}\t# easy"])

    def test_a_short_grid_spoils_no_other(self):
        rows = rows_of(SIX, " ")
        done = run("convert", stdin="\n".join([*rows[:5], "", *rows]))
        self.assertEqual(done.stdout, f"error\n{SIX}\n")
        self.assertIn("stdin:1: the 6x6 grid has 5 rows", done.stderr)
        self.assert_refused([("\n".join(rows).replace("6", "7", 1), "r1c6 is '7'")])

    def test_bars_show_tall_boxes(self):
        tall = puzzle(SIX, regions="112233" * 3 + "445566" * 3)
        self.assertEqual(self.read(SIX, "--assume", "tall-boxes"), [tall])
        self.assertEqual(
            self.read(run("convert", "--to", "grid", stdin=text_of(tall)).stdout), [tall]
        )

    def test_each_size_is_written_and_read(self):
        puzzles = [large(size) for size in range(4, 26)]
        for name in ("line", "csv", "grid", "sheet"):
            written = run("convert", "--to", name, stdin="\n".join(puzzles))
            back = run("convert", stdin=written.stdout)
            self.assertEqual(
                (back.stdout.split(), written.stderr + back.stderr), (puzzles, ""), name
            )

    def test_alphabets(self):
        cells = large(16)

        def spelt(alphabet):
            return cells.translate(str.maketrans(SYMBOLS[:16], alphabet))

        numbers = [str(int(cell, 36)) if cell != "." else "-1" for cell in cells]
        hexadecimal, word = "0123456789abcdef", "UNCOPYRIGHTABLEZ"
        forms = [cells.lower(), cells.replace(".", "0"), spelt("ABCDEFGHIJKLMNOP")]
        forms += [spelt(hexadecimal), " ".join(numbers), "\n".join(rows_of(numbers, "\t"))]
        self.assert_read([(form, puzzle(cells)) for form in forms])
        self.assertEqual(lines("convert", "--symbols", word, stdin=spelt(word)), [cells])

        unclear = spelt(hexadecimal).replace("0", ".")
        self.assertIn("(--symbols)", run("convert", stdin=unclear).stderr)
        done = run("convert", "--symbols", hexadecimal, stdin=unclear)
        self.assertEqual((done.stdout.strip(), done.stderr), (cells.replace("1", "."), ""))
        self.assert_refused([("0.1...2.3.......", r"may run from 0.*\(--symbols\)")])

    def test_nine_letters(self):
        cells = large(9)
        spelt = cells.translate(str.maketrans("123456789", "WONDERFUL"))
        text = spelt + "\n" + "\n".join(rows_of(spelt, " "))
        self.assertEqual(lines("convert", "--symbols", "wonderful", stdin=text), [cells] * 2)

    def test_a_line_of_candidates(self):
        groups = [cell.replace(".", "12") for cell in OPEN]
        marks = "".join(digit if digit in group else "." for group in groups for digit in "1234")
        (found,) = self.read(marks)
        self.assertEqual(
            found["grid"][0][1:3], [{"givenPencilMarks": [1, 2]}, puzzle(OPEN)["grid"][0][2]]
        )

    def test_plain_lines_may_be_given_rules(self):
        cells = large(9)
        found = self.read(f"{cells}\n" * 3 + SIX, "--assume", "X,anti-knight")
        self.assertEqual(found, [puzzle(c, **X, antiknight=True) for c in [cells] * 3 + [SIX]])
        (windoku,) = self.read(cells, "--assume", "windoku")
        self.assertEqual(
            [each["cells"][0] for each in windoku["extraregion"]], names("22 26 62 66")
        )
        done = run("solve", "--assume", "killer", cells)
        self.assertEqual((done.returncode, "antiknight" in done.stderr), (2, True))

    def test_what_a_format_cannot_hold_is_said(self):
        done = run("convert", stdin=text_of(puzzle(SIX, antiking=True)))
        self.assertEqual((done.stdout, "regions or clues" in done.stderr), (SIX + "\n", True))
        done = run("convert", "--to", "grid", stdin=text_of(puzzle(OPEN, regions="1234" * 4)))
        self.assertIn("regions or clues", done.stderr)
        done = run("convert", "--to", "hodoku", SIX)
        self.assertEqual((done.stdout, "only classic" in done.stderr), ("error\n", True))


if __name__ == "__main__":
    unittest.main()
