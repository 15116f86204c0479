"""The course, as the command prints it."""

import unittest

from harness import lines, objects, run

LESSONS = objects("techniques", "--lessons")
CATALOGUE = {row["id"]: row for row in objects("techniques")}


def texts(lesson):
    for block in lesson["blocks"]:
        yield from (part["text"] for part in block.get("frames", [block]))


class Lessons(unittest.TestCase):
    def test_a_technique_is_printed_with_all_of_its_lesson(self):
        for lesson in LESSONS:
            printed = run("techniques", lesson["techniques"][-1]).stdout
            unbroken = " ".join(printed.split())
            self.assertIn(f"\nLesson: {lesson['title']}\n", printed)
            for text in texts(lesson):
                self.assertIn(text, unbroken)
            figures = [block for block in lesson["blocks"] if "frames" in block]
            if lesson["id"] in CATALOGUE:
                frames = sum(len(figure["frames"]) for figure in figures)
                self.assertEqual(printed.count("\n r9 |"), frames)
            else:
                self.assertEqual(printed.count("\n  ┏"), len(figures))

    def test_a_board_tells_true_from_false_and_given_from_solved(self):
        printed = lines("techniques", "x-wing")
        rows = [line.replace("|", "").split()[1:] for line in printed if line.startswith(" r")]
        case = rows[9:18]
        self.assertEqual([case[3][0], case[6][0], case[6][6]], ["[7]", "-7", "[7]"])
        self.assertEqual([case[2][2], case[0][4]], ["=7", "+7"])

    def test_a_lesson_is_printed_once_and_only_where_there_is_one(self):
        self.assertEqual(run("techniques", "swordfish", "jellyfish").stdout.count("\nLesson: "), 1)
        printed = run("techniques", "x-cycle").stdout
        self.assertNotIn("Lesson: ", printed)
        self.assertIn("(restates x-chain)", printed)
        self.assertIn("Builds on: x-chain", printed)

    def test_the_title_of_a_step_leads_to_its_technique(self):
        self.assertEqual(run("techniques", "m-wing").stdout, run("techniques", "aic").stdout)

    def test_the_catalogue_and_the_course_agree(self):
        taught = {id: lesson["id"] for lesson in LESSONS for id in lesson["techniques"]}
        rows = [*CATALOGUE.values(), *objects("techniques", "clues")]
        self.assertEqual({row["id"]: row["lesson"] for row in rows if row["lesson"]}, taught)
        listed = [line.split()[1] for line in lines("techniques", "--lessons")]
        self.assertEqual(listed, [lesson["id"] for lesson in LESSONS])
        self.assertIn("M-Wing", CATALOGUE["aic"]["variants"])


if __name__ == "__main__":
    unittest.main()
