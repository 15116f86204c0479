"""nonet daily."""

import datetime
import unittest

from harness import FIXTURES, SANITIZED, lines, objects, run


class Daily(unittest.TestCase):
    def test_version_1_gives_the_stored_puzzles_on_either_instruction_set(self):
        stored = (FIXTURES / "stored" / "daily-1.txt").read_text(encoding="utf-8").splitlines()
        for index, line in enumerate(stored):
            puzzle, date, *name = line.split("\t")
            named = ["--name", *name] if name else []
            isa = {"NONET_ISA": "128"} if index % 2 else {}
            said = run("daily", date, "--daily-version", 1, *named, env=isa).stdout
            self.assertEqual(said, f"{puzzle}\t{date}\n")

    def test_the_score_rises_through_every_week_of_a_year(self):
        monday, weeks = datetime.date(2028, 1, 3), 2 if SANITIZED else 53
        dates = [str(monday + datetime.timedelta(day)) for day in range(7 * weeks)]
        year = objects("daily", dates[0], dates[-1], "--solutions")
        self.assertEqual([each["date"] for each in year], dates)
        puzzles = "\n".join(each["puzzle"] for each in year)
        self.assertEqual(lines("solve", stdin=puzzles), [each["solution"] for each in year])
        self.assertEqual(len({each["solution"] for each in year}), len(year))
        scores = [grade["score"] for grade in objects("grade", stdin=puzzles)]
        for start in range(0, len(scores), 7):
            week = scores[start : start + 7]
            self.assertEqual(week, sorted(set(week)), dates[start])

    def test_a_name_makes_another_feed_of_the_same_levels(self):
        plain, named = (
            objects("daily", "2027-01-04", "2027-01-10", "--grades", *name)
            for name in ([], ["--name", "Gazette"])
        )
        for one, other in zip(plain, named, strict=True):
            self.assertNotEqual(one["puzzle"], other["puzzle"])
            self.assertEqual(one["level"], other["level"])
            blanks = [cell == "." for cell in other["puzzle"]]
            self.assertEqual(blanks, blanks[::-1])

    def test_dates_as_people_write_them(self):
        for typed in ("2027/1/5", "2027.01.05", "2027-1-05 "):
            self.assertEqual(lines("daily", typed), lines("daily", "2027-01-05"))
        before = datetime.date.today()
        (today,) = objects("daily")
        self.assertIn(today["date"], map(str, (before, datetime.date.today())))

    def test_a_solution_is_not_read_back_as_a_note(self):
        printed = run("daily", "2027-01-04", "--solutions").stdout
        self.assertEqual(objects("solve", stdin=printed)[0]["note"], "2027-01-04")

    def test_refusals(self):
        for words, cause in [
            (["2027-02-29"], "is no date"),
            (["05/01/2027"], "is no date"),
            (["1969-12-31"], "from 1970"),
            (["2027-01-05x"], "is no date"),
            (["2027-01-05", "2027-01-04"], "ends before it starts"),
            (["today", "today", "today"], "one date"),
            (["--daily-version", "2"], "--daily-version"),
        ]:
            done = run("daily", *words)
            self.assertEqual((done.returncode, done.stdout), (2, ""))
            self.assertIn(cause, done.stderr)


if __name__ == "__main__":
    unittest.main()
