"""book: bound books, their descriptions, and files for a layout of one's own."""

import csv
import json
import re
import subprocess
import unittest
import zlib

from gallery import area, puzzle
from harness import InFolder, lines, objects, run

HARD = lines("generate", "-n", 2, "--level", "hard", "--seed", 4)
EASY = lines("generate", "-n", 3, "--level", "easy", "--seed", 4)
SOLVED = ["1234", "3412", "2143", "4321"]
GIVENS = [(r + 1, c + 1, int(SOLVED[r][c])) for r in range(4) for c in range(4) if r != c]
KILLER = puzzle(givens=GIVENS, killercage=[area("11 12", value="3")], title="=By Zoë")
BOOK = """\
title: A Book
copyright: © Someone
seed: 5
hints: yes
appendix: yes
chapter: Made
puzzles: 3 easy
puzzles: 2 hard
chapter: Caged
list: killer.json
"""


def tool(*words):
    return subprocess.check_output(list(map(str, words)), text=True, stderr=subprocess.DEVNULL)


class Books(InFolder):
    def make(self, description, *options, status=0):
        (self.folder / "killer.json").write_text(KILLER)
        path = self.folder / "book.txt"
        path.write_bytes(description if isinstance(description, bytes) else description.encode())
        self.pdf = self.folder / "book.pdf"
        done = run("book", "-d", path, "-o", self.pdf, "--files", self.folder, *options)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def pages(self):
        """From 1."""
        return ["", *tool("pdftotext", "-layout", self.pdf, "-").split("\f")[:-1]]

    def boxes(self):
        """For each page, each word with its left, top, right and bottom."""
        word = r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<'
        pages = tool("pdftotext", "-bbox", self.pdf, "-").split("<page ")[1:]
        return [[(x[4], *map(float, x[:4])) for x in re.findall(word, page)] for page in pages]

    def table(self):
        with open(self.folder / "puzzles.csv", encoding="utf-8") as table:
            return list(csv.DictReader(table))

    def test_every_reference_leads_to_its_page(self):
        self.make(BOOK)
        pages, rows = self.pages(), self.table()
        self.assertIn("© Someone", pages[2])
        parts = re.findall(r"(\w+) +(\d+)", pages[3])
        self.assertEqual([x for x, _ in parts], ["Made", "Caged", "Hints", "Answers", "Techniques"])
        for title, number in parts:
            self.assertTrue(title in pages[int(number)] and int(number) % 2, title)
        self.assertIn("The digits in a cage", pages[int(parts[1][1])])
        self.assertIn("digits\n1 to 4 once", re.sub(r"\s+1 to", "\n1 to", pages[int(parts[1][1])]))
        for row in rows:
            self.assertIn(f"Answer: page {row['answer_page']}", pages[int(row["page"])])
            self.assertRegex(pages[int(row["answer_page"])], f"{row['number']} +page {row['page']}")
        hints = [int(number) for number in re.findall(r"Hint: page (\d+)", "".join(pages))]
        self.assertEqual([re.search(r"Puzzle (\d)", pages[x])[1] for x in hints], ["4", "5"])
        for number in hints:
            name, page = re.search(r"See (.*) on page (\d+)", pages[number]).groups()
            self.assertIn(name.split()[0].lower(), pages[int(page)].lower())

    def test_the_press_gets_mirrored_margins_embedded_fonts_and_no_transparency(self):
        self.make(BOOK)
        self.assertIn("432 x 648 pts", tool("pdfinfo", self.pdf))
        fonts = tool("pdffonts", self.pdf).splitlines()[2:]
        self.assertEqual({font.split()[-5] for font in fonts}, {"yes"})
        streams = re.findall(rb"stream\n(x.*?)endstream", self.pdf.read_bytes(), re.DOTALL)
        drawn = b"".join(zlib.decompressobj().decompress(each) for each in streams)
        self.assertIn(b" RG", drawn)
        self.assertNotRegex(self.pdf.read_bytes() + drawn, rb"/(ca|CA) 0")

        self.make("seed: 1\nper-page: 1\nanswers: no\nchapter: A\npuzzles: 146 beginner")
        pages = self.boxes()
        self.assertEqual(len(pages), 152)
        for number, words in enumerate(pages, 1):
            left, right = (45, 36) if number % 2 else (36, 45)
            for _, x0, y0, x1, y1 in words:
                self.assertTrue(left - 0.1 <= x0 and x1 <= 432.1 - right and 18 < y0 < y1 < 630)

    def test_puzzles_rise_and_no_two_share_a_solution(self):
        (self.folder / "list.txt").write_text("\n".join([*HARD, *EASY, lines("solve", HARD[0])[0]]))
        said = self.make("seed: 1\nchapter: A\nlist: list.txt\npuzzles: 3 easy\npuzzles: 3 easy")
        self.assertIn("list.txt:6: left out", said)
        rows = self.table()
        self.assertEqual(len({row["solution"] for row in rows}), 11)
        self.assertEqual([row["level"] for row in rows], ["easy"] * 9 + ["hard"] * 2)
        scores = [each["score"] for each in objects("grade", *(row["puzzle"] for row in rows[:9]))]
        self.assertEqual(scores, sorted(scores))

    def test_the_appendix_has_just_the_techniques_that_are_needed(self):
        self.make("seed: 1\nappendix: yes\nchapter: A\npuzzles: 1 technique=x-wing")
        text = "".join(self.pages())
        self.assertIn("Find two rows in which a digit has just two places", text)
        self.assertNotRegex(text, "\nSwordfish|\nXY-Wing|The app")

    def test_chapters_of_variants_are_made_to_order_with_hints_and_techniques(self):
        self.make(
            "seed: 1\nhints: yes\nappendix: yes\nchapter: Young\npuzzles: 3 easy 6x6\n"
            "chapter: Caged\npuzzles: 1 hard killer\npuzzles: 2 easy 6x6 killers"
        )
        rows = self.table()
        kinds = [
            (row["level"], len(row["solution"]), "killercage" in row["puzzle"]) for row in rows
        ]
        self.assertEqual(
            kinds, [("easy", 36, False)] * 3 + [("easy", 36, True)] * 2 + [("hard", 81, True)]
        )
        text = "".join(self.pages())
        self.assertIn("The digits in a cage do not repeat", text)
        hint, page = re.search(r"Puzzle 6 · .*See ([^.]*) on page (\d+)", text, re.DOTALL).groups()
        self.assertNotIn(hint, ["Combinations", "Rule of 45", "Sum Limits"])
        self.assertIn(hint.lower(), " ".join(self.pages()[int(page)].lower().split()))

    def test_the_appendix_of_a_killer_book_names_no_other_clues(self):
        self.make("seed: 1\nappendix: yes\nchapter: Caged\npuzzles: 3 hard killers")
        text = "".join(self.pages())
        self.assertIn("Permutations", text)
        self.assertNotRegex(text, r"(?i)renban|\barrow")

    def test_a_request_is_met_as_it_is_worded_or_refused(self):
        for request, fault in [
            ("6 easy and hard", "one level"),
            ("6 easy to medium to hard", "one level"),
            ("2 hard to easy", "'easy to hard'"),
            ("2 9x9 4x4", "one size"),
        ]:
            said = self.make(f"seed: 1\nchapter: A\npuzzles: {request}", status=2)
            self.assertRegex(said, f"book.txt:3: .*{fault}")

    def test_a_translation_keeps_its_numbers_and_must_match_a_phrase(self):
        rest = "\nseed: 1\nchapter: A\npuzzles: 1 easy"
        self.assertIn(
            "book.txt:1: ", self.make("translate: Answer: page {} = Blz" + rest, status=2)
        )
        said = self.make("translate: Answers = X\ntranslate: Answerz = Y" + rest)
        self.assertEqual(re.findall(r"book.txt:(\d+): .*no phrase", said), ["2"])

    def test_the_table_of_a_mixed_book_is_read_back(self):
        self.make(
            "seed: 1\nchapter: A\npuzzles: 2 beginner 6x6\nchapter: B\npuzzles: 1 easy\n"
            "chapter: C\npuzzles: 1 easy killer"
        )
        solved = objects("solve", self.folder / "puzzles.csv")
        self.assertEqual([x["solution"] for x in solved], [x["solution"] for x in self.table()])

    def test_large_print_includes_the_answers(self):
        self.make("seed: 1\nchapter: A\npuzzles: 3 easy", "--large-print", "--language", "de")
        self.assertIn("Lösung: Seite", "".join(self.pages()))
        heights = [y1 - y0 for page in self.boxes() for _, _, y0, _, y1 in page]
        self.assertGreater(len(heights), 3 * 81)
        self.assertGreaterEqual(min(heights), 16)

    def test_a_long_title_wraps_and_hebrew_reads_from_the_right(self):
        self.make(f"seed: 1\ntitle: {'Word ' * 30}\nauthor: אחד שני\nchapter: A\npuzzles: 1 easy")
        words = self.boxes()[0]
        self.assertEqual([each[0] for each in words].count("Word"), 30)
        self.assertGreater(min(y1 - y0 for text, _, y0, _, y1 in words if text == "Word"), 16)
        first, second = (next(x0 for text, x0, *_ in words if each in text) for each in "אש")
        self.assertGreater(first, second)

    def test_a_description_may_be_typed_loosely(self):
        self.make("seed: 1\npaper: a5\nper-page: 1\nchapter: A\npuzzles: 2 easy to medium")
        clean = self.pages(), self.table()
        loose = "# Mine\r\n\r\nSEED = 1\r\n Paper: 14,8 × 21 cm\r\nper page:1\r\nChapter:\tA\r\n"
        self.make(f"{loose}puzzles: 2 Easy-Medium Sudokus\r\n".encode("utf-8-sig"))
        self.assertEqual((self.pages(), self.table()), clean)

    def test_a_fault_names_its_line_and_leaves_the_old_book(self):
        faults = {
            "puzles: 3": "did you mean 'puzzles'",
            "puzzles: 3 eazy": "did you mean 'easy'",
            "puzzles: easy": "starts with how many",
            "puzzles: 3 clues=12": "fewer than 17",
            "puzzles: 10001": "at most 10000",
            "list: none.txt": "cannot read",
            "paper: 148x210": "148x210mm",
            "font: No Such Font": "no font is called",
            "seed: 2": "set already, on line 1",
            "version: 2": "version is 1",
            "chapter: Empty": "needs a line",
            "text: \U0010fffd": "no font has the character U+10FFFD",
            "just words": "a setting and its value",
        }
        (self.folder / "book.pdf").write_text("old")
        for line, cause in faults.items():
            said = self.make(f"seed: 1\nchapter: A\npuzzles: 1 easy\n\n{line}", status=2)
            self.assertRegex(said, f"book.txt:5: .*{re.escape(cause)}")
            self.assertEqual(self.pdf.read_text(), "old")

    def test_the_files_and_their_table(self):
        self.make('chapter: A, "B"\nlist: killer.json', "--file-type", "png")
        (row,) = self.table()
        self.assertEqual((row["chapter"], row["note"]), ('A, "B"', "'=By Zoë"))
        self.assertEqual(row["solution"], "".join(SOLVED))
        self.assertIn("killercage", json.loads(row["puzzle"]))
        pictures = {(self.folder / row[x]).read_bytes() for x in ("puzzle_file", "solution_file")}
        self.assertEqual([each[:4] for each in pictures], [b"\x89PNG"] * 2)
        self.assertIn("=By Zoë", "".join(self.pages()))

    def test_loose_sheets_keep_a_note_and_do_without_one_that_cannot_be_set(self):
        self.pdf = self.folder / "book.pdf"
        done = run("book", "-o", self.pdf, f"{EASY[0]} by Zoë", f"{EASY[1]} \U0010fffd")
        self.assertEqual(done.returncode, 0)
        self.assertIn("U+10FFFD", done.stderr)
        self.assertIn("by Zoë", self.pages()[2])


if __name__ == "__main__":
    unittest.main()
