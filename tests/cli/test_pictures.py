"""draw, book, play, and the illustrated forms of explain."""

import shutil
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree
from pathlib import Path

from harness import lines, objects, run

PUZZLES = lines("generate", "-n", 7, "--seed", 4)
EXAMPLES = {row["id"]: row["example"] for row in objects("techniques")}
SVG = "{http://www.w3.org/2000/svg}"


def draw(*arguments):
    return ElementTree.fromstring(run("draw", "--labels", "no", *arguments).stdout)


def symbols(picture):
    """Each text with the row and column of its square."""
    side = int(picture.get("viewBox").split()[2])
    return [
        (int(each.get("y")) * 9 // side, int(each.get("x")) * 9 // side, each.text)
        for each in picture.iter(f"{SVG}text")
    ]


def curves(picture):
    return [each for each in picture.iter(f"{SVG}path") if "Q" in each.get("d")]


class Pictures(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def test_a_puzzle_shows_its_givens_in_place(self):
        expected = [
            (cell // 9, cell % 9, char) for cell, char in enumerate(PUZZLES[0]) if char != "."
        ]
        self.assertEqual(sorted(symbols(draw(PUZZLES[0]))), expected)

    def test_each_view_puts_a_given_where_its_axes_say(self):
        puzzle = "." * 43 + "2" + "." * 37  # row 5, column 8, box 6, position 5
        places = {
            "rc": (4, 7, "2"),
            "dc": (1, 7, "5"),
            "dr": (1, 4, "8"),
            "bp": (5, 4, "2"),
            "dp": (1, 4, "6"),
            "db": (1, 5, "5"),
        }
        for view, place in places.items():
            self.assertEqual(symbols(draw("--view", view, "--marks", "no", puzzle)), [place])

    def test_a_chain_has_an_arrow_for_each_link_and_weak_ones_are_dashed(self):
        (step,) = objects("hint", "--only", "aic", EXAMPLES["aic"])[0]["steps"]
        weak = [part["role"] == "weak" for part in step["witness"] if part["role"] != "node"]
        chain = ["--only", "aic", "--step", 1, EXAMPLES["aic"]]
        self.assertEqual(["stroke-dasharray" in each.attrib for each in curves(draw(*chain))], weak)
        self.assertEqual(len(curves(draw("--arrows", 2, *chain))), 2)

    def test_a_diagram_has_letters_and_nothing_else(self):
        picture = draw("-t", "xy-wing", "--style", "diagram", EXAMPLES["xy-wing"])
        self.assertEqual({text for _, _, text in symbols(picture)}, set("XYZ"))

    def test_notes_stay_text(self):
        note = '<script>alert("&")</script>'
        self.assertEqual(draw(f"{PUZZLES[0]} {note}").find(f"{SVG}title").text, note)
        run("explain", "-o", self.folder / "path.html", f"{PUZZLES[0]} {note}")
        page = (self.folder / "path.html").read_text()
        self.assertNotIn("<script", page)
        self.assertIn("&lt;script&gt;", page)
        self.assertGreater(page.count("<svg"), 5)

    def test_a_marked_grid_reads_back_as_the_position_after_the_step(self):
        example = EXAMPLES["x-wing"]
        grid = "\n".join(lines("explain", "--grids", "--only", "x-wing", example)[2:15])
        (hint,) = objects("hint", "--only", "x-wing", example)
        self.assertEqual(grid.count("*"), 4)
        self.assertEqual(
            lines("convert", "--to", "sukaku", stdin=grid),
            lines("convert", "--to", "sukaku", hint["next"]),
        )

    def test_the_extension_sets_the_type(self):
        for extension, magic in {"PNG": b"\x89PNG", "pdf": b"%PDF", "svg": b"<svg"}.items():
            path = self.folder / f"picture.{extension}"
            self.assertEqual(run("draw", "-o", path, "--size", 100, PUZZLES[0]).returncode, 0)
            self.assertEqual(path.read_bytes()[:4], magic)
        self.assertEqual(run("draw", "-o", self.folder / "picture.gif", PUZZLES[0]).returncode, 2)

    def test_a_book_has_its_title_levels_and_answers(self):
        path = self.folder / "book.pdf"
        self.assertEqual(
            run("book", "-o", path, "--title", "Zoë's <book>", stdin="\n".join(PUZZLES)).returncode,
            0,
        )
        pages = subprocess.check_output(["pdftotext", path, "-"], text=True).split("\f")[:-1]
        self.assertEqual(len(pages), 4)
        self.assertIn("Zoë's <book>", pages[0])
        self.assertIn(objects("grade", PUZZLES[0])[0]["level"].title(), pages[1])
        self.assertIn("Answers", pages[3])

    def test_a_bad_puzzle_leaves_an_old_book_alone(self):
        path = self.folder / "book.pdf"
        path.write_text("old")
        done = run("book", "-o", path, stdin=f"{PUZZLES[0]}\n{'.' * 81}\n")
        self.assertEqual((done.returncode, path.read_text()), (2, "old"))
        self.assertIn(":2: a book needs puzzles with one solution", done.stderr)


if __name__ == "__main__":
    unittest.main()
