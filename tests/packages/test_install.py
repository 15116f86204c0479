"""The command and the C library, outside the checkout, by each way of getting them."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "docs"))

import examples  # noqa: E402

ROOT = examples.ROOT
PROGRAM = HERE / "main_job.c"

INSTALLED = """
bin/nonet
include/nonet.h
lib/**/libnonet.a
lib/**/libnonet.so
lib/**/libnonet.so.0
lib/**/libnonet.so.0.*
lib/**/pkgconfig/nonet.pc
lib/**/cmake/nonet/nonet-config.cmake
lib/**/cmake/nonet/nonet-config-version.cmake
share/nonet/nonet.html
share/man/man1/nonet.1*
share/bash-completion/completions/nonet
share/zsh/vendor-completions/_nonet
share/fish/vendor_completions.d/nonet.fish
share/doc/nonet/copyright
share/doc/nonet/docs/start.md
"""

FINDING_PROJECT = f"""
cmake_minimum_required(VERSION 3.20)
project(other C)
find_package(nonet 0.1 REQUIRED)
add_executable(static "{PROGRAM}")
add_executable(shared "{PROGRAM}")
target_link_libraries(static nonet::nonet)
target_link_libraries(shared nonet::shared)
"""


def shell(script, folder, environment=None):
    command = ["sh", "-ec", script]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


@cache
def expected_results():
    with tempfile.TemporaryDirectory() as folder:
        build = f"cc '{PROGRAM}' -I '{ROOT}/include' '{ROOT}/build/libnonet.a'"
        results = shell(f"{build} && ./a.out", folder)
    assert results.count("\nunique ") == 40 and results.endswith("80 cells, not 81\n")
    return results


class Install(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def assert_does_the_job(self, script, environment=None):
        self.assertTrue(shell(script, self.folder, environment) == expected_results(), script)

    def assert_installed(self, prefix):
        for pattern in INSTALLED.split():
            self.assertTrue(list(prefix.glob(pattern)), pattern)
        environment = examples.installed_environment(prefix)
        self.assertIn("done", shell(f"sh '{HERE}/main_job.sh'", self.folder, environment))
        flags = "$(pkg-config --cflags --libs nonet)"
        self.assert_does_the_job(f"cc '{PROGRAM}' {flags} && ./a.out", environment)
        (self.folder / "CMakeLists.txt").write_text(FINDING_PROJECT)
        shell("cmake -B build && cmake --build build", self.folder, environment)
        self.assert_does_the_job("build/shared", environment)
        self.assert_does_the_job("build/static")

    def test_make_install_even_once_moved(self):
        shell(f"make install PREFIX=/opt/nonet DESTDIR='{self.folder}/stage'", ROOT)
        self.assert_installed((self.folder / "stage/opt/nonet").rename(self.folder / "moved"))

    def test_make_uninstall(self):
        shell(f"make install PREFIX='{self.folder}/a b' && make uninstall", ROOT)
        self.assertTrue((self.folder / "a b" / "bin").is_dir())
        self.assertEqual(shell("find . ! -type d", self.folder), "")

    def test_the_debian_package(self):
        (package,) = (ROOT / "build" / "packages").glob("nonet_*.deb")
        shell(f"dpkg-deb --extract '{package}' root", self.folder)
        self.assert_installed(self.folder / "root" / "usr")
        needs = shell(f"dpkg-deb --field '{package}' Depends", self.folder)
        for name in "libc6", "libjansson4", "libexpat1", "zlib1g", "libcsv3", "libcairo2":
            self.assertIn(name, needs)

    def test_fetch_content_from_a_git_url_with_only_a_c_compiler(self):
        environment = os.environ | {
            "NONET_URL": ROOT.as_uri(),
            "PKG_CONFIG": "false",
            "CXX": "false",
        }
        page = ROOT / "docs" / "library.md"
        for block in examples.blocks(page):
            if block.name == "example.c":
                (self.folder / block.name).write_text(block.text)
        examples.run_page(page, {"slow"}, self.folder, environment)
        self.assertNotIn("PKG_CONFIG", (self.folder / "build" / "CMakeCache.txt").read_text())
        shutil.copyfile(PROGRAM, self.folder / "example.c")
        self.assert_does_the_job("cmake --build build >&2 && build/example")

    def test_windows(self):
        libraries = ROOT / "build" / "windows"
        shutil.copy(libraries / "libnonet.dll", self.folder)
        build = f"x86_64-w64-mingw32-gcc '{PROGRAM}' -I '{ROOT}/include'"
        shell(f"{build} '{libraries}/libnonet.a' -o static.exe", self.folder)
        shell(f"{build} '{libraries}/libnonet.dll.a' -o shared.exe", self.folder)
        if not shutil.which("wine"):
            self.skipTest("the Windows programs link, but there is no wine to run them")
        environment = os.environ | {"WINEPREFIX": str(self.folder / "wine"), "WINEDEBUG": "-all"}
        self.addCleanup(shell, "wineserver -w", self.folder, environment)
        self.assert_does_the_job("wine static.exe", environment)
        self.assert_does_the_job("NONET_ISA=128 wine shared.exe", environment)


if __name__ == "__main__":
    unittest.main()
