"""What the manual names outside its examples exists: links, commands, flags, functions, files."""

import re
import subprocess
import sys
import unittest
from functools import cache

from examples import FENCE, PAGES, ROOT

NONET = ROOT / "build" / "nonet"


def prose(page):
    return FENCE.sub("", page.read_text())


def quoted():
    for page in PAGES:
        for words in re.findall(r"`([^`]+)`", prose(page)):
            yield page.relative_to(ROOT), words


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@cache
def flags(command):
    text = subprocess.check_output([NONET, command, "--help"], text=True)
    return set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", text))


class Pages(unittest.TestCase):
    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose(page)):
                target = page.parent / path if path else page
                with self.subTest(page=page.name, link=f"{path}#{anchor}"):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_the_readme_lists_every_page(self):
        readme = prose(ROOT / "README.md")
        for page in set(PAGES) - {ROOT / "README.md"}:
            self.assertIn(f"]({page.relative_to(ROOT)})", readme)

    def test_no_example_escapes_its_test_by_being_indented(self):
        for page in PAGES:
            self.assertNotRegex(prose(page), r"\n\n {4}|\n +```", page)

    def test_commands_have_the_flags_that_they_are_shown_with(self):
        for page, words in quoted():
            if call := re.match(r"nonet ([a-z]+)([^|]*)", words):
                shown = set(re.findall(r" (--?[a-z][\w-]*)", call[2]))
                self.assertLessEqual(shown, flags(call[1]), f"{page}: {words}")

    def test_targets_functions_and_files_exist(self):
        makefile = (ROOT / "Makefile").read_text()
        header = (ROOT / "include" / "nonet.h").read_text()
        for page, words in quoted():
            with self.subTest(page=page, words=words):
                if target := re.match(r"make ([a-z-]+)", words):
                    self.assertIn(f"\n{target[1]}:", makefile)
                elif re.fullmatch(r"nonet_\w+", words):
                    self.assertIn(words, re.findall(r"\w+", header))
                elif re.fullmatch(
                    r"(bench|bindings|cli|cmake|scripts|src|tests|web)/[a-z\d_./-]*", words
                ):
                    self.assertTrue((ROOT / words).exists())

    def test_the_technique_reference_is_current(self):
        made = subprocess.check_output(
            [sys.executable, ROOT / "scripts" / "technique_reference.py", NONET], text=True
        )
        self.assertEqual((ROOT / "docs" / "techniques.md").read_text(), made, "run: make docs")


if __name__ == "__main__":
    unittest.main()
