"""A variant's picture as shapes, for an app that draws its own cells."""

import json
import unittest

import nonet

PUZZLE = json.dumps(
    {
        "size": 6,
        "grid": [[{"value": 1, "given": True}] + [{}] * 5] + [[{}] * 6] * 5,
        "thermometer": [{"lines": [["R2C3", "R2C4"]]}],
        "sandwichsum": [{"cell": "R0C2", "value": "5"}],
    }
)


class Layers(unittest.TestCase):
    def test_the_layers_hold_all_but_the_paper_and_the_digits(self):
        whole, under, over = (
            nonet.shapes(PUZZLE, labels=False, layer=layer) for layer in ("all", "under", "over")
        )
        rest = tuple(shape for shape in whole.shapes if shape.role not in ("paper", "given"))
        self.assertEqual(under.shapes + over.shapes, rest)
        self.assertEqual({shape.role for shape in under.shapes}, {"thermometer"})
        self.assertEqual((under.size, under.grid), (whole.size, whole.grid))

    def test_a_shape_names_its_clue_and_lies_where_the_grid_says(self):
        picture = nonet.shapes(PUZZLE)
        (bulb,) = (shape for shape in picture.shapes if shape.kind == "circle")
        left, top, side = picture.grid
        self.assertEqual(bulb.points, ((left + 2.5 * side, top + 1.5 * side),))
        self.assertEqual(nonet.rules(PUZZLE).clues[bulb.clue].rule, "thermometer")
        self.assertIsNone(picture.shapes[0].clue)


class Statements(unittest.TestCase):
    def test_each_clue_has_its_rule_with_the_numbers_of_this_grid(self):
        thermometer, sandwich = nonet.statements(PUZZLE)
        self.assertIn("rise along a thermometer", thermometer)
        self.assertIn("between the 1 and the 6", sandwich)
        self.assertIn("der 1 und der 6", nonet.statements(PUZZLE, language="de")[1])
        self.assertRaises(ValueError, nonet.statements, PUZZLE, language="tlh")


if __name__ == "__main__":
    unittest.main()
