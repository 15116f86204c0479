"""The package gives the command's lessons."""

import unittest

import nonet
from harness import objects


class Lessons(unittest.TestCase):
    def test_they_are_the_commands(self):
        printed = objects("techniques", "--lessons")
        for lesson, expected in zip(nonet.lessons(), printed, strict=True):
            self.assertEqual((lesson.id, lesson.title), (expected["id"], expected["title"]))
            for block, fields in zip(lesson.blocks, expected["blocks"], strict=True):
                self.assertEqual(block.text, fields.get("text", ""))
                self.assertEqual(list(block.eliminate), fields.get("eliminate", []))
                self.assertEqual(len(block.frames), len(fields.get("frames", [])))

    def test_every_frame_is_drawn_and_no_other(self):
        (lesson,) = (each for each in nonet.lessons() if each.id == "x-wing")
        numbers = [frame.number for block in lesson.blocks for frame in block.frames]
        pictures = {nonet.draw_lesson("x-wing", number, theme="dark") for number in numbers}
        self.assertEqual(len(pictures), len(numbers))
        for id, frame in [("x-wing", 0), ("x-wing", len(numbers) + 1), ("whip", 1)]:
            with self.assertRaises(nonet.NonetError):
                nonet.draw_lesson(id, frame)


if __name__ == "__main__":
    unittest.main()
