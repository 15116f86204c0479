"""Digits as small pictures: set in fonts, or drawn as a hand would."""

from pathlib import Path
from random import Random
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

Plane = Any  # a two-dimensional array of float32
HEIGHT = 48  # of a glyph's ink

# Folders under /usr/share/fonts, each with its share of the samples. docs/photos.md names the
# Debian packages.
PRINT_FONTS = {
    "opentype/urw-base35": 8, "truetype/liberation2": 6, "truetype/roboto/unhinted": 4,
    "opentype/inter": 4, "truetype/open-sans": 3, "truetype/dejavu": 3, "truetype/freefont": 3,
    "truetype/lato": 2, "truetype/crosextra": 2, "truetype/paratype": 2, "truetype/adf": 2,
    "truetype/clear-sans": 2, "opentype/roboto/slab": 1, "opentype/cantarell": 1,
    "opentype/cabin": 1, "opentype/dosis": 1, "opentype/league-spartan": 1, "opentype/b612": 1,
    "opentype/linux-libertine": 1, "opentype/play": 1, "opentype/sora": 1, "fonts-go": 1,
    "opentype/comic-neue": 1, "truetype/quicksand": 1, "truetype/manrope": 1, "truetype/karla": 1,
    "truetype/vollkorn": 1, "truetype/oxygen": 1, "truetype/jetbrains-mono": 1,
    "truetype/comfortaa": 1,
}  # fmt: skip
HAND_FONTS = {
    "opentype/bwht": 3, "truetype/fifthhorseman": 1, "truetype/breip": 1, "truetype/sjfonts": 2,
    "truetype/humor-sans": 1, "truetype/rufscript": 1, "truetype/tomsontalks": 1,
    "truetype/yusei-magic": 1,
}  # fmt: skip
UNFIT = ("Italic", "Oblique", "D050000L", "Symbols", "Z003", "Hairline", "Math", "_I.", "_K.")

# Ways to write each digit. A stroke passes smoothly through points xy, each 0 to 9 with y downward,
# and a comma starts the next stroke.
PEN_STROKES = {
    1: ["50 55 49", "23 42 60,60 55 59", "05 33 60,60 65 69", "32 50,50 59,29 79"],
    2: ["12 30 60 72 55 19,19 48 89", "12 40 72 56 29 08 17 48 69 98", "21 50 71 64 28 29 88"],
    3: ["11 40 71 63 34,34 75 87 59 18", "10 70,70 34,34 75 77 49 18", "21 50 61 44 76 68 39 18"],
    4: ["30 23 06,06 46 96,62 65 69", "60 06,06 96,60 69", "10 13 25 55 74,70 75 69",
        "50 23 06 37 86,64 59"],
    5: ["20 14,14 43 75 77 49 18,20 80", "80 31 23 54 76 58 19", "30 24,24 64 76 59 18,31 90"],
    6: ["60 32 15 28 59 77 65 35 17", "71 50 22 16 39 78 76 55 26", "50 24 17 39 67 66 46 38"],
    7: ["10 40 80,80 55 39", "10 40 80,80 55 39,25 55 84", "12 10,10 80,80 64 59",
        "11 41 70,70 65 59,25 95"],
    8: ["71 40 11 33 66 68 49 18 26 53 71", "40 21 23 44 63 61 40,44 16 28 49 78 76 44",
        "60 31 33 56 58 39 18 35 62 80"],
    9: ["71 40 12 24 54 71,71 75 69", "71 40 12 24 54 71,71 75 68 39 18",
        "70 31 13 34 71,71 55 39"],
}  # fmt: skip


def cropped(plane: Plane) -> Plane:
    left, top, width, height = cv2.boundingRect((plane > 0.1).astype(np.uint8))
    return plane[top : top + height, left : left + width]


def typeset(font: Any, digit: int) -> Plane:
    page = Image.new("L", (160, 160))
    ImageDraw.Draw(page).text((30, 10), str(digit), fill=255, font=font)
    return cropped(np.asarray(page, np.float32) / 255)


class Typefaces:
    """The nine digits in each font of some folders."""

    def __init__(self, folders: dict[str, int]) -> None:
        self.shares = list(folders.values())
        self.families = []
        for folder in folders:
            files = sorted(Path("/usr/share/fonts", folder).glob("*.[ot]tf"))
            fit = [file for file in files if not any(word in file.name for word in UNFIT)]
            if not fit:
                raise SystemExit(f"no fonts in /usr/share/fonts/{folder}")
            fonts = [ImageFont.truetype(str(file), HEIGHT * 1.4) for file in fit]
            self.families.append([{d: typeset(font, d) for d in range(1, 10)} for font in fonts])

    def pick(self, random: Random) -> dict[int, Plane]:
        return random.choice(random.choices(self.families, self.shares)[0])


def smooth(points: Plane) -> Plane:
    """The four-point scheme, which keeps the points that it is given."""
    for _ in range(3):
        ends = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
        finer = np.empty((2 * len(points) - 1, 2))
        finer[::2] = points
        finer[1::2] = (9 * (ends[1:-2] + ends[2:-1]) - ends[:-3] - ends[3:]) / 16
        points = finer
    return points


def handwritten(random: Random, digit: int) -> Plane:
    page = np.zeros((96, 96), np.uint8)
    shake, stretch = random.uniform(0.2, 0.6), random.uniform(3, 5)
    sag, pen = random.gauss(0, 0.035), random.choice((2, 2, 3, 3, 4, 5))
    moved: dict[str, tuple[float, float]] = {}  # strokes that meet go on meeting
    for stroke in random.choice(PEN_STROKES[digit]).split(","):
        for name in stroke.split():
            x, y = (int(part) + random.gauss(0, shake) for part in name)
            moved.setdefault(name, (24 + x * stretch, 24 + (y + sag * y * (9 - y)) * HEIGHT / 9))
        path = smooth(np.array([moved[name] for name in stroke.split()]))
        path += (random.gauss(0, 0.7), random.gauss(0, 0.7))
        pressure = random.randint(190, 255)
        cv2.polylines(page, [(path * 16).astype(np.int32)], False, pressure, pen, cv2.LINE_AA, 4)
    return cropped(page.astype(np.float32) / 255)
