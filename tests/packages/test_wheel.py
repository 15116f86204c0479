"""Builds the Python package from the last commit, and uses it outside the checkout.

It compiles the library twice. Nothing is fetched: the system's Python lends its packages.
"""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PYTHON = os.environ.get("NONET_PYTHON", "/usr/bin/python3")
PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
SOLUTION = "359276148287451936641398527728945361964713285513682479135864792496527813872139654"

MAIN_JOB = f"""
import importlib.metadata, nonet, sys
puzzle = {PUZZLE!r}
print(nonet.__file__.startswith(sys.prefix), nonet.__version__, importlib.metadata.version("nonet"))
print(nonet.check(puzzle), nonet.solve(puzzle).solution, nonet.count("." * 9 + puzzle[9:]))
print(nonet.explain(puzzle).status, nonet.hint(puzzle).steps[0].place, nonet.grade(puzzle).level)
print(nonet.solve_many(nonet.generate_many(100, seed=1)).verdicts().count("unique"))
print(nonet.draw(puzzle)[:4])
"""


def run(*command, cwd):
    outside = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    result = subprocess.run(command, cwd=cwd, env=outside, capture_output=True, text=True)
    if result.returncode:
        raise AssertionError(f"{command} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


class Package(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.checkout = self.folder / "checkout"
        self.python = self.folder / "venv" / "bin" / "python"
        self.call("git", "clone", "--quiet", ROOT, self.checkout)
        header = (self.checkout / "include" / "nonet.h").read_text()
        (self.version,) = re.findall(r'NONET_VERSION "(.+)"', header)

    def call(self, *command):
        return run(*command, cwd=self.folder)

    def install_and_use(self, source):
        self.call(PYTHON, "-m", "venv", "--system-site-packages", "venv")
        self.call(self.python, "-m", "pip", "install", "--no-index", "--no-build-isolation", source)
        shutil.rmtree(self.checkout)
        self.assertEqual(
            self.call(self.python, "-c", MAIN_JOB).splitlines(),
            [
                f"True {self.version} {self.version}",
                f"[] {SOLUTION} 73",
                "solved ('2r2c1',) hard",
                "100",
                "<svg",
            ],
        )

    def test_wheel_from_the_source_distribution(self):
        run(PYTHON, "-m", "build", "--no-isolation", cwd=self.checkout)
        self.assertEqual(run("git", "status", "--porcelain", cwd=self.checkout), "")
        (wheel,) = self.checkout.glob(f"dist/nonet-{self.version}-cp310-abi3-*.whl")
        self.install_and_use(wheel)

        # A second copy of the library in the same process must not meet this one.
        (extension,) = self.folder.glob("venv/lib/*/site-packages/nonet/_native.abi3.so")
        exported = self.call("nm", "--dynamic", "--defined-only", "--just-symbols", extension)
        self.assertEqual(exported.split(), ["PyInit__native"])

        shutil.copy(ROOT / "tests" / "python" / "consumer.py", self.folder)
        self.call("mypy", "--strict", "--python-executable", self.python, "consumer.py")
        self.assertEqual(self.call(self.python, "consumer.py").splitlines()[-1], "solvable 3 None")

    def test_git_url(self):
        self.install_and_use(f"git+{self.checkout.as_uri()}")

    def test_it_is_built_for_the_same_processors_as_by_cmake(self):
        def machine_flags(*names):
            text = "".join((self.checkout / name).read_text() for name in names)
            return set(re.findall(r"""(?<=[\s"(;])-m[a-z][a-z0-9.]+(?=[\s");])""", text))

        flags = machine_flags("setup.py")
        self.assertIn("-mavx2", flags)
        self.assertEqual(flags, machine_flags("CMakeLists.txt", "cmake/library.cmake"))


if __name__ == "__main__":
    unittest.main()
