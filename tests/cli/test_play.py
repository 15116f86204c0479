"""How `play` finds the app and hands it to a browser."""

import os
import subprocess
import unittest
from urllib.parse import unquote

from harness import InFolder

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"


class Play(InFolder):
    def setUp(self):
        super().setUp()
        self.program = self.install_with_app()
        self.app = self.folder / "usr/share/nonet/nonet.html"

    def play(self, *arguments):
        return subprocess.run(
            [self.program, "play", *arguments],
            env={**os.environ, "BROWSER": "cat", "TMPDIR": str(self.folder)},
            capture_output=True,
            text=True,
            check=False,
        )

    def test_the_browser_gets_a_page_that_leads_to_the_puzzle(self):
        address, doorway = self.play(PUZZLE).stdout.splitlines()
        self.assertEqual(unquote(address), f"file://{self.app}#p=:0000:x:{PUZZLE}::::")
        self.assertIn(address, doorway)

    def test_the_app_is_found_through_a_link_to_the_command(self):
        (self.folder / "link").symlink_to(self.program)
        self.program = self.folder / "link"
        self.assertEqual(self.play("--print").stdout, f"file://{self.app}\n")

    def test_in_a_build_tree_the_app_lies_beside_the_command(self):
        beside = self.app.rename(self.program.with_suffix(".html"))
        self.assertEqual(self.play("--print").stdout, f"file://{beside}\n")

    def test_a_missing_app_is_named_with_the_remedy(self):
        self.app.unlink()
        done = self.play()
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertRegex(done.stderr, "share/nonet/nonet.html.*'make app'")


if __name__ == "__main__":
    unittest.main()
