"""The npm package as users get it: from a tarball and from a git URL, outside the checkout.

It needs `make app` to have run, and the git URL gives what is committed.
"""

import functools
import http.server
import json
import shutil
import subprocess
import tarfile
import tempfile
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / "node_modules/.bin"
DIST = "bindings/js/dist"

JOB = """
import { Nonet } from "nonet";

const nonet = await Nonet.load();
const puzzle = nonet.generate({ seed: 7, level: "hard" });
const [answer] = nonet.solveMany([nonet.write(puzzle, { format: "coach" })]);
const { status, steps } = nonet.explain(puzzle);
const svg = nonet.draw(puzzle, { step: steps[0] });
const result = [answer.verdict, status, nonet.grade(puzzle).level, svg.slice(1, 4)].join(" ");
"""
RESULT = "unique solved hard svg\n"

TYPED_JOB = """
if (answer.verdict === "unique") answer.solution.length satisfies number;
// @ts-expect-error: only some verdicts have a solution
answer.solution.length;
// @ts-expect-error: a puzzle is no number
nonet.solve(5);
// @ts-expect-error: one string is not a list of puzzles
nonet.solveMany(puzzle);
// @ts-expect-error: there is no such theme
nonet.draw(puzzle, { theme: "pink" });
"""

PAGE = '<!doctype html>{}<output></output><script type="module" src="page.js"></script>'
IMPORT_MAP = {"imports": {"nonet": f"./node_modules/nonet/{DIST}/browser.js"}}


def run(folder, *command):
    done = subprocess.run(
        command, cwd=folder, capture_output=True, text=True, timeout=1800, check=False
    )
    if done.returncode:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Installed:
    """What must hold however the package came. `source` says what npm is to install."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp()).resolve()
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        files = {
            "package.json": '{"type": "module"}',
            "main.js": JOB + "console.log(result);",
            "typed.ts": JOB + TYPED_JOB,
            "page.js": JOB + 'document.querySelector("output").textContent = result;',
            "index.html": PAGE.format(""),
            "plain.html": PAGE.format(
                f'<script type="importmap">{json.dumps(IMPORT_MAP)}</script>'
            ),
        }
        for name, text in files.items():
            (cls.folder / name).write_text(text)
        run(cls.folder, "npm", "install", "--no-audit", "--no-fund", cls.source())

    def visit(self, target):
        return run(ROOT, "node", "tests/web/visit.js", target)

    def serve(self, folder):
        handler = functools.partial(QuietHandler, directory=folder)
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    def test_it_runs_in_node_and_brings_no_other_package(self):
        self.assertEqual(run(self.folder, "node", "main.js"), RESULT)
        self.assertEqual([each.name for each in self.folder.glob("node_modules/[!.]*")], ["nonet"])

    def test_its_types_hold_without_those_of_node_or_the_dom(self):
        strict = ["--strict", "--exactOptionalPropertyTypes", "--noEmit"]
        target = ["--target", "es2022", "--lib", "es2022"]
        for module, resolution in [("nodenext", "nodenext"), ("esnext", "bundler")]:
            with self.subTest(resolution):
                modules = ["--module", module, "--moduleResolution", resolution]
                printed = run(self.folder, TOOLS / "tsc", *strict, *target, *modules, "typed.ts")
                self.assertEqual(printed, "")

    def test_it_runs_in_a_plain_page(self):
        self.assertEqual(self.visit(self.serve(self.folder) + "/plain.html"), RESULT)

    def test_it_runs_under_vites_development_server(self):
        self.assertEqual(self.visit(self.folder), RESULT)

    def test_it_runs_as_vite_builds_it(self):
        run(self.folder, TOOLS / "vite", "build", "--target", "es2022")
        self.assertEqual(self.visit(self.serve(self.folder / "dist")), RESULT)


class Tarball(Installed, unittest.TestCase):
    @classmethod
    def source(cls):
        name = run(ROOT, "npm", "pack", "--silent", "--pack-destination", cls.folder).strip()
        cls.tarball = cls.folder / name
        return cls.tarball

    def test_it_holds_just_the_build_the_manuals_and_the_licence(self):
        with tarfile.open(self.tarball) as archive:
            names = {name.removeprefix("package/") for name in archive.getnames()}
        self.assertEqual(
            {name for name in names if not name.startswith(DIST)},
            {"package.json", "LICENSE", "README.md", "bindings/js/README.md"},
        )
        self.assertLess(self.tarball.stat().st_size, 1400 << 10)


class GitUrl(Installed, unittest.TestCase):
    @classmethod
    def source(cls):
        return f"git+{ROOT.as_uri()}"


class Checkout(unittest.TestCase):
    def test_installing_its_own_tools_builds_nothing(self):
        with tempfile.TemporaryDirectory() as folder:
            run(folder, "git", "clone", "--quiet", ROOT, ".")
            run(folder, "npm", "ci", "--no-audit", "--no-fund")
            self.assertEqual(
                run(folder, "git", "status", "--short", "--ignored"), "!! node_modules/\n"
            )

    def test_the_lock_file_names_no_registry(self):
        self.assertNotIn('"resolved"', (ROOT / "package-lock.json").read_text())
