"""Runs the built command the way a user's shell would."""

import functools
import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
NONET = os.environ.get("NONET", str(ROOT / "build" / "nonet"))
SANITIZED = Path(NONET).is_file() and b"san_init" in Path(NONET).read_bytes()


def run(*arguments, stdin="", env=None):
    return subprocess.run(
        [NONET, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        text=True,
        check=False,
        timeout=300,
        env={**os.environ, **(env or {})},
    )


def lines(*arguments, stdin=""):
    return run(*arguments, stdin=stdin).stdout.splitlines()


def objects(*arguments, stdin=""):
    return [json.loads(line) for line in lines(*arguments, "--json", stdin=stdin)]


@functools.cache
def command_names():
    return re.findall(r"^  (\w+) ", run("--help").stdout, re.MULTILINE)


@functools.cache
def flags_of(command):
    """Each long flag in the help, with its letter and the name of its value, or "" for none."""
    listed = run(command, "--help").stdout.partition("\nOptions:\n")[2]
    found = re.findall(r"^  (?:(-\w), )?(--[\w-]+)(?: (\S+))?", listed, re.MULTILINE)
    return {flag: (letter, value) for letter, flag, value in found}


class InFolder(unittest.TestCase):
    """Each test has an empty folder of its own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def install_with_app(self):
        """Lays out the command and a stand-in for the app as a package does."""
        for part in ("bin", "share/nonet"):
            (self.folder / "usr" / part).mkdir(parents=True)
        (self.folder / "usr/share/nonet/nonet.html").touch()
        return Path(shutil.copy(NONET, self.folder / "usr/bin/nonet"))
