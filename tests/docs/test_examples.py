"""Runs the manual's examples against a fresh installation, each page in an empty folder."""

import re
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import examples
from examples import PAGES, ROOT

BUILD = ROOT / "build"


class Examples(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        prefix = cls.scratch / "prefix"
        subprocess.check_output(["cmake", "--install", BUILD, "--prefix", prefix])
        (cls.scratch / "node_modules").mkdir()
        (cls.scratch / "node_modules" / "nonet").symlink_to(ROOT)
        cache = (BUILD / "CMakeCache.txt").read_text()
        cls.environment = examples.installed_environment(prefix) | {
            "PYTHON": re.search(r"^NONET_PYTHON:\w+=(.*)", cache, re.MULTILINE)[1],
            "PYTHONPATH": str(BUILD / "python"),
            "BROWSER": "true",
            "TMPDIR": str(cls.scratch),
        }

    def follow(self, page):
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        examples.run_page(page, {"quick"}, folder, self.environment)

    def test_every_page(self):
        with ThreadPoolExecutor(2) as pool:
            for page, run in [(page, pool.submit(self.follow, page)) for page in PAGES]:
                with self.subTest(page=page.relative_to(ROOT)):
                    run.result()

    def test_a_wrong_example_is_noticed(self):
        for text in [
            "```sh\nnonet solve --no-such-flag\ntrue\n```",
            "```console\n$ nonet check " + "." * 81 + "\nconflict\n```",
            "```console\n$ echo a; echo b\na\n```",
            "```python\nprint(1)\n```\n\n```text\n2\n```",
            "```c\nint main(void) { return 1; }\n```",
            "```\nnonet solve\n```",
        ]:
            page = self.scratch / "wrong.md"
            page.write_text(text + "\n")
            with self.subTest(text), self.assertRaisesRegex(AssertionError, "wrong.md:1: "):
                self.follow(page)


if __name__ == "__main__":
    unittest.main()
