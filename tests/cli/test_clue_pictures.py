"""Pictures of other sizes and rules."""

import json
import unittest
import xml.etree.ElementTree as ElementTree
from collections import Counter

from gallery import CLUES, GALLERY, LINES, area, line, outside, puzzle
from harness import run

CELL = 132


def draw(text, *arguments):
    done = run("draw", "--labels", "no", *arguments, stdin=text)
    assert done.returncode == 0, done.stderr
    return ElementTree.fromstring(done.stdout)


def shapes(picture, role):
    return [each for each in picture if each.get("data-role") == role]


def cell_of(picture, shape):
    """The row and column of a text, from 1."""
    frame = shapes(picture, "grid")[-1]
    return tuple((int(shape.get(axis)) - int(frame.get(axis))) // CELL + 1 for axis in "yx")


def texts(picture, role):
    return {cell_of(picture, each): each.text for each in shapes(picture, role) if each.text}


def points(shape):
    numbers = [int(each) for each in shape.get("d").replace("L", " ").strip("MZ").split()]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def outline(picture):
    """All but the colours and the roles."""
    dropped = ("fill", "stroke", "data-role")
    return repr([(each.text, [x for x in each.items() if x[0] not in dropped]) for each in picture])


class CluePictures(unittest.TestCase):
    def test_no_two_rules_look_alike_without_colour(self):
        drawn = {key: draw(text, "--theme", "print") for key, text in GALLERY.items()}
        drawn["none"] = draw(puzzle(givens=[(1, 2, 3), (4, 1, 2)]), "--theme", "print")
        self.assertEqual(len({outline(each) for each in drawn.values()}), len(CLUES) + 1)
        for key, picture in drawn.items():
            inks = {each.get(name, "#000000") for each in picture for name in ("fill", "stroke")}
            self.assertEqual([ink for ink in inks if ink[1:] != ink[1:3] * 3], [], key)

    def test_lines_that_share_a_picture_differ_in_more_than_colour(self):
        picture = draw(puzzle(**{key: CLUES[key] for key in LINES}))
        kinds = {outline(shapes(picture, key)) for key in LINES}
        self.assertEqual(len(kinds), len(LINES))
        self.assertEqual(len(shapes(draw(GALLERY["whispers"]), "whispers")), 1)

    def test_every_size_has_its_digits_in_place(self):
        for size in (4, 6, 7, 12, 25):
            text = puzzle(size, givens=[(1, 2, size), (size, 3, 1)])
            self.assertEqual(texts(draw(text), "given"), {(1, 2): str(size), (size, 3): "1"})
        self.assertEqual(texts(draw(text, "--numerals", "letters"), "given")[1, 2], "P")

    def test_candidates_obey_the_clues(self):
        picture = draw(puzzle(16, odd=[{"cell": "R1C1"}]), "--marks", "yes")
        first = [x.text for x in shapes(picture, "candidate") if cell_of(picture, x) == (1, 1)]
        self.assertEqual(first, [str(digit) for digit in range(1, 17, 2)])

    def test_a_cage_is_closed_and_has_its_sum_in_its_first_cell(self):
        ring = "11 12 13 21 23 31 32 33"
        sides = shapes(draw(puzzle(9, killercage=[area(ring)])), "killercage")
        corners = Counter(point for side in sides for point in points(side))
        self.assertEqual(list(corners.values()), [2] * 8)
        picture = draw(puzzle(killercage=[area("33 32 23", value="8")]))
        self.assertEqual(texts(picture, "killercage"), {(2, 3): "8"})

    def test_clues_outside_stand_at_their_ends_and_inside_the_picture(self):
        picture = draw(puzzle(sandwichsum=[outside("02", 0), outside("35", 5), outside("40", 2)]))
        self.assertEqual(texts(picture, "sandwichsum"), {(0, 2): "0", (3, 5): "5", (4, 0): "2"})
        side = int(picture.get("viewBox").split()[2])
        for each in shapes(picture, "sandwichsum"):
            self.assertTrue(all(30 < int(each.get(axis)) < side - 30 for axis in "xy"))

    def test_a_long_line_is_whole(self):
        path = "11 12 13 14 24 23 22 21 31 32 33 34 44 43 42 41"
        pieces = shapes(draw(puzzle(palindrome=line(path))), "palindrome")
        self.assertEqual([len(points(each)) for each in pieces], [9, 8])
        self.assertEqual(points(pieces[0])[-1], points(pieces[1])[0])

    def test_a_jigsaw_has_borders_where_its_regions_meet(self):
        jigsaw = json.loads(puzzle())
        for cell, region in enumerate("0001021122312333"):
            jigsaw["grid"][cell // 4][cell % 4]["region"] = int(region)
        lines = shapes(draw(json.dumps(jigsaw)), "grid")[:-1]
        heavy = [points(each) for each in lines if each.get("stroke-width") != "2"]
        self.assertEqual(sum(b[0] - a[0] + b[1] - a[1] for a, b in heavy), 12 * CELL)

    def test_what_a_variant_cannot_show_is_refused(self):
        for option, message in [("--view=dc", "only classic"), ("--digit=5", "cannot be '5'")]:
            done = run("draw", option, stdin=puzzle())
            self.assertEqual(done.returncode, 2)
            self.assertIn(message, done.stderr)


if __name__ == "__main__":
    unittest.main()
