"""A picture as the input of a command."""

import shutil
import struct
import subprocess
import unittest
import zlib

from harness import FIXTURES, NONET, InFolder, lines, run

PUZZLE = "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4"
PHOTO = FIXTURES / "photos" / "slanted.jpg"


def blank_png(width, height, rows):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
    data = b"IDAT" + zlib.compress(bytes((width + 1) * rows))
    return b"\x89PNG\r\n\x1a\n" + chunk(header) + chunk(data) + chunk(b"IEND")


class Photos(InFolder):
    def test_the_help_of_hint_mentions_them(self):
        self.assertIn("a photo of a page", run("hint", "--help").stdout)

    def test_each_kind_of_file_is_read_whatever_its_name(self):
        files = [PHOTO.with_suffix(kind) for kind in (".jpg", ".gif", ".tiff", ".webp", ".heic")]
        misnamed = shutil.copy(PHOTO, self.folder / "puzzle.txt")
        self.assertEqual(lines("convert", "--to=line", *files, PUZZLE, misnamed), [PUZZLE] * 7)

    def test_a_picture_comes_through_a_pipe(self):
        done = subprocess.run(
            [NONET, "solve"], input=PHOTO.read_bytes(), capture_output=True, check=True
        )
        self.assertEqual(done.stdout.decode().split(), lines("solve", PUZZLE))

    def test_our_own_pictures_read_back_with_entries_and_marks(self):
        position = lines("hint", PUZZLE)[-1].removeprefix("Next position: ")
        for theme in ("light", "dark"):
            file = self.folder / f"{theme}.png"
            run("draw", position, "--theme", theme, "-o", file)
            done = run("convert", "--to=hodoku", file)
            self.assertEqual((done.stdout.strip(), done.stderr), (position, ""))

    def test_a_doubt_is_told_and_the_answer_still_comes(self):
        file = self.folder / "clash.png"
        run("draw", "33" + PUZZLE[2:], "-o", file)
        done = run("check", file)
        self.assertIn("conflict", done.stdout)
        self.assertRegex(done.stderr, r"clash.png: the givens as read .* r1c1 \(3\), r1c2 \(3\)")

    def test_a_refusal_names_its_cause_and_keeps_its_place(self):
        file = self.folder / "bad.png"
        for content, cause in [
            (blank_png(200, 200, 200), "no 9x9 grid"),
            (blank_png(9000, 8000, 1), "more than 64 million pixels"),
            (PHOTO.read_bytes()[:3000], "cut short"),
            (b"\x89PNG and no more", "damaged"),
            (PHOTO.read_bytes().ljust((64 << 20) + 1), "larger than 64 MiB"),
        ]:
            file.write_bytes(content)
            done = run("convert", "--to=line", file, PUZZLE)
            self.assertEqual((done.returncode, done.stdout.split()), (2, ["error", PUZZLE]))
            self.assertRegex(done.stderr, rf"\A\S+bad.png: .*{cause}.*\n\Z")

    def test_the_decoder_is_loaded_only_for_a_picture(self):
        for word, loaded in ((PUZZLE, False), (PHOTO, True)):
            trace = run("check", word, env={"LD_DEBUG": "files"}).stderr
            self.assertEqual("libvips" in trace, loaded)


if __name__ == "__main__":
    unittest.main()
