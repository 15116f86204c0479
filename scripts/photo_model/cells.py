"""Draws single cells as they come out of photos and screenshots, with what each holds."""

from dataclasses import dataclass, field
from random import Random

import cv2
import numpy as np
from glyphs import HAND_FONTS, PRINT_FONTS, Plane, Typefaces, handwritten

# These, and `normalised`, must agree with src/vision/patch.c.
PATCH = 32
MARGIN = 0.04
FAINTEST = 0.3

CANVAS = 2 * PATCH
CELL = CANVAS / (1 + 2 * MARGIN)
TURNED = 10  # the class of a digit that is not upright
RAMP = np.linspace(-1, 1, PATCH, dtype=np.float32)


@dataclass
class Label:
    digit: int = 0
    handwritten: bool = False
    loose_marks: bool = False  # marks that are not each in its own ninth of the cell
    marks: list[int] = field(default_factory=list)

    def row(self) -> list[int]:
        marks = [digit in self.marks for digit in range(1, 10)]
        return [self.digit, self.handwritten, self.loose_marks, *marks]


def normalised(patch: Plane, typical_contrast: float) -> Plane:
    """Ink is about 1 and the background 0, in any theme."""
    patch = patch - np.partition(patch[5:27, 5:27].ravel(), 242)[242]
    inner = patch[5:27, 5:27].ravel()
    sign = 1 if (inner * inner * inner).sum() >= 0 else -1
    contrast = np.partition(np.abs(inner), -6)[-6]
    return np.clip(patch * (sign / max(contrast, FAINTEST * typical_contrast)), -1.5, 1.5)


class Artist:
    """The background is 0 and the ink of a given is 1. Lengths are in cells, from the middle."""

    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.noise = np.random.default_rng(seed).standard_normal((512, 512), np.float32)
        self.print_fonts, self.hand_fonts = Typefaces(PRINT_FONTS), Typefaces(HAND_FONTS)
        self.page: Plane = None
        self.middle, self.stretch = (0.0, 0.0), 1.0

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def grain(self, side: int) -> Plane:
        x, y = self.random.randrange(512 - side), self.random.randrange(512 - side)
        return self.noise[y : y + side, x : x + side]

    def at(self, x: float, y: float) -> tuple[int, int]:
        return round(self.middle[0] + x * CELL), round(self.middle[1] + y * CELL)

    def box(self, x: float, y: float, reach: float, tone: float, pen: int = -1) -> None:
        corners = self.at(x - reach, y - reach), self.at(x + reach, y + reach)
        cv2.rectangle(self.page, *corners, tone, pen)

    def stamp(
        self, glyph: Plane, x: float, y: float, size: float, tone: float, slant: float = 0
    ) -> None:
        scale = size * CELL / glyph.shape[0]
        width = max(2, round(glyph.shape[1] * scale * self.stretch))
        height = max(2, round(size * CELL))
        if scale < 0.5:
            glyph = cv2.blur(glyph, (3, 3))
        glyph = cv2.resize(glyph, (width, height))
        left, top = self.at(x, y)
        move = [[1, -slant, left - (width - slant * height) / 2], [0, 1, top - height / 2]]
        cover = cv2.warpAffine(glyph, np.array(move), (CANVAS, CANVAS))
        self.page += cover * (tone - self.page)

    def rule(self, on_paper: bool) -> None:
        """The neighbours and the lines between."""
        uniform = self.random.uniform
        for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if self.chance(0.07 if on_paper else 0.25):
                self.box(x, y, 0.5, uniform(-0.4, 0.5) if self.chance(0.8) else uniform(-1, 1))
        thin = uniform(0.15, 1.1) if on_paper else uniform(-0.25, 0.8)
        heavy = uniform(0.6, 1.3) if self.chance(0.85) else uniform(-0.6, 0.5)
        for x, y in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            tone, pen = (heavy, uniform(2, 8)) if self.chance(0.35) else (thin, uniform(1, 3))
            off = 0.5 + self.random.gauss(0, 0.012)
            ends = self.at(x * off - y, y * off - x), self.at(x * off + y, y * off + x)
            cv2.line(self.page, *ends, tone, int(pen))

    def highlight(self) -> float:
        """An app's selection. Returns the tone of the ink on it."""
        uniform = self.random.uniform
        strong = self.chance(0.35)
        tone = uniform(0.5, 1) if strong else uniform(-0.3, 0.4)
        shape, reach = self.random.randrange(4), uniform(0.38, 0.49)
        if shape == 0:
            cv2.circle(self.page, self.at(0, 0), round(reach * CELL), tone, -1)
        elif shape == 1:
            self.box(0, 0, reach, tone)
        elif shape == 2:
            cv2.circle(
                self.page, self.at(0, 0), round(reach * CELL), tone, self.random.randint(1, 3)
            )
        else:
            self.box(0, 0, uniform(0.42, 0.49), uniform(0.3, 1.2), self.random.randint(2, 5))
        return uniform(-0.2, 0.1) if strong and shape < 2 else 1

    def hand_glyph(self, digit: int) -> Plane:
        if self.chance(0.2):
            return self.hand_fonts.pick(self.random)[digit]
        return handwritten(self.random, digit)

    def written_digit(self, digit: int) -> None:
        uniform, gauss = self.random.uniform, self.random.gauss
        place = gauss(0, 0.06), gauss(0, 0.05)
        tone = uniform(0.25, 1.1) if self.chance(0.75) else uniform(0.11, 0.3)
        slant = gauss(0.1, 0.17)
        self.stamp(self.hand_glyph(digit), *place, uniform(0.45, 0.95), tone, slant)

    def printed_digit(self, digit: int, tone: float, turns: int) -> None:
        uniform, gauss = self.random.uniform, self.random.gauss
        glyph = self.print_fonts.pick(self.random)[digit]
        if self.chance(0.15):
            glyph = cv2.dilate(np.pad(glyph, 2), np.ones((3, 3), np.uint8))
        size = uniform(0.34, 0.84) if self.chance(0.4) else uniform(0.44, 0.66)
        room = 0.02 + (0.84 - size) / 11
        slant = uniform(0.1, 0.25) if self.chance(0.03) else 0
        place = gauss(0, room * 0.8), gauss(0, room)
        if self.chance(0.04):  # a shadow or a glow
            self.stamp(glyph, place[0] + 0.03, place[1] + 0.03, size * 1.05, uniform(-0.5, 0.4))
        elif self.chance(0.04):  # an outline
            wider = cv2.dilate(np.pad(glyph, 2), np.ones((5, 5), np.uint8))
            self.stamp(wider, *place, size * 1.08, uniform(-1.2, 1.6), slant)
        self.stamp(glyph, *place, size, tone, slant)
        self.page = np.ascontiguousarray(np.rot90(self.page, turns))

    def some_digits(self, most: int) -> list[int]:
        count = min(most, self.random.choice((1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 9)))
        return sorted(self.random.sample(range(1, 10), count))

    def marks_in_ninths(self, tone: float) -> list[int]:
        uniform = self.random.uniform
        font, digits = self.print_fonts.pick(self.random), self.some_digits(9)
        pitch = uniform(0.25, 0.355)
        across, size = pitch * uniform(0.92, 1.04), pitch * uniform(0.45, 0.9)
        dx, dy = self.random.gauss(0, 0.012), self.random.gauss(0, 0.015)
        lit = self.random.sample(digits, min(len(digits), self.random.choice((0, 0, 0, 0, 1, 2))))
        for digit in digits:
            x, y = dx + ((digit - 1) % 3 - 1) * across, dy + ((digit - 1) // 3 - 1) * pitch
            ink = tone if self.chance(0.9) else tone * uniform(0.5, 1.5)
            if digit in lit:
                ground = uniform(0.1, 1)
                ink = 1 if ground < 0.5 else 0
                if self.chance(0.6):
                    self.box(x, y, pitch * 0.47, ground)
                elif self.chance(0.6):
                    cv2.circle(self.page, self.at(x, y), round(pitch * CELL / 2), ground, -1)
                else:
                    ink = 1
            self.stamp(font[digit], x, y, size, ink)
        return digits

    def loose_marks(self, on_paper: bool, tone: float) -> None:
        """In a row, in the corners, or anywhere."""
        uniform = self.random.uniform
        font, digits = self.print_fonts.pick(self.random), self.some_digits(4)
        size = uniform(0.17, 0.3)
        left = -(len(digits) - 1) * size * 0.36
        row = self.random.choice((0, 0, -0.3, 0.3) if len(digits) > 1 else (0, -0.3))
        in_corners = self.chance(0.3)
        for i, digit in enumerate(digits):
            x, y = left + i * size * 0.72, row
            if in_corners:
                x, y = (i % 2 - 0.5) * 0.6, (i // 2 - 0.5) * 0.58
            if on_paper:
                x, y = x + uniform(-0.08, 0.08), y * 0.9 + uniform(-0.05, 0.05)
            self.stamp(self.hand_glyph(digit) if on_paper else font[digit], x, y, size, tone)

    def blemish(self) -> None:
        """Print from the other side of the sheet, a crease, or a speck."""
        uniform = self.random.uniform
        if self.chance(0.3):
            glyph = self.print_fonts.pick(self.random)[self.random.randint(1, 9)]
            place = uniform(-0.4, 0.4), uniform(-0.4, 0.4)
            self.stamp(cv2.flip(glyph, 1), *place, uniform(0.2, 0.9), uniform(0.02, 0.12))
        if self.chance(0.08):
            ends = self.at(-1, uniform(-1, 1)), self.at(1, uniform(-1, 1))
            cv2.line(self.page, *ends, uniform(-0.2, 0.2), self.random.randint(1, 30))
            self.page = np.ascontiguousarray(np.rot90(self.page, self.random.randrange(4)))
        if self.chance(0.06):
            place = self.at(uniform(-0.4, 0.4), uniform(-0.4, 0.4))
            cv2.circle(self.page, place, self.random.randint(1, 2), uniform(0.2, 0.9), -1)

    def smudge(self) -> None:
        uniform = self.random.uniform
        blot = np.zeros_like(self.page)
        for _ in range(self.random.randint(1, 3)):
            place = self.at(uniform(-0.45, 0.45), uniform(-0.45, 0.45))
            axes = self.random.randint(2, 12), self.random.randint(1, 5)
            cv2.ellipse(blot, place, axes, uniform(0, 180), 0, 360, uniform(0.05, 0.35), -1)
        self.page += cv2.GaussianBlur(blot, (0, 0), uniform(1.5, 3))

    def overlay(self) -> None:
        """How apps mark a mistake, or draw a hint across a cell."""
        uniform = self.random.uniform
        if self.chance(0.5):
            x, y = (self.random.choice((-1, 1)) * uniform(0.3, 0.42) for _ in range(2))
            cv2.circle(self.page, self.at(x, y), self.random.randint(3, 6), uniform(0.3, 1), -1)
        else:
            ends = self.at(-0.5, uniform(-0.7, 0.7)), self.at(0.5, uniform(-0.7, 0.7))
            cv2.line(self.page, *ends, uniform(0.2, 0.7), self.random.randint(1, 2))

    def fill(self, on_paper: bool, ink: float) -> Label:
        uniform = self.random.uniform
        kind, digit = self.random.random(), self.random.randint(1, 9)
        faded = ink if ink != 1 or self.chance(0.6) else uniform(0.35, 1.2)
        if kind < 0.14:
            return Label()
        if kind < 0.2:
            self.loose_marks(on_paper, faded * uniform(0.5, 1))
            return Label(loose_marks=True)
        if kind < 0.27:
            turns = self.random.choice((1, 3) if digit in (1, 6, 8, 9) else (1, 2, 2, 3))
            self.printed_digit(digit, faded, turns)
            return Label(TURNED)
        if on_paper and kind < 0.52:
            self.written_digit(digit)
            if self.chance(0.08):
                self.stamp(self.hand_glyph(self.random.randint(1, 9)), -0.33, -0.3, 0.2, 0.4)
            return Label(digit, handwritten=True)
        if not on_paper and kind < 0.62:
            return Label(marks=self.marks_in_ninths(ink if ink != 1 else uniform(0.35, 1)))
        self.printed_digit(digit, faded, 0)
        return Label(digit)

    def photograph(self, label: Label, on_paper: bool) -> tuple[Plane, float]:
        """The patch, and how much contrast the lens has left to a given."""
        uniform, gauss = self.random.uniform, self.random.gauss
        page, blur = self.page, uniform(0.3, 1.3)
        if on_paper:
            turn = cv2.getRotationMatrix2D((PATCH, PATCH), gauss(0, 2), uniform(0.94, 1.06))
            page = cv2.warpAffine(page, turn, (CANVAS, CANVAS), borderMode=cv2.BORDER_REPLICATE)
            blur = uniform(0.4, 2 if label.handwritten or self.chance(0.4) else 3.7)
        page = cv2.GaussianBlur(page, (0, 0), blur, sigmaY=blur * uniform(0.75, 1.25))
        left = min(1, 2.2 / blur)
        side = self.random.randint(18, 31) if self.chance(0.2) else PATCH
        page = cv2.resize(page, (side, side), interpolation=cv2.INTER_AREA)
        if self.chance(0.3):  # as cameras sharpen
            page += (page - cv2.GaussianBlur(page, (0, 0), 1.5)) * uniform(0.2, 1.2)
        page += self.grain(side) * uniform(0, 0.035 if on_paper else 0.012) * left
        if self.chance(0.5 if on_paper else 0.2):
            packed = np.clip(170 - page * uniform(60, 140), 0, 255).astype(np.uint8)
            jpeg = cv2.imencode(".jpg", packed, (cv2.IMWRITE_JPEG_QUALITY, int(uniform(40, 90))))
            unpacked = cv2.imdecode(jpeg[1], cv2.IMREAD_GRAYSCALE).astype(np.float32)
            page += (packed - unpacked) / 100
        page = cv2.resize(page, (PATCH, PATCH))
        if on_paper or self.chance(0.15):
            blotches = self.grain(self.random.randint(3, 14))
            page += cv2.resize(blotches, (PATCH, PATCH)) * uniform(0, 0.04) * left
            page += (RAMP * gauss(0, 0.04) + RAMP[:, None] * gauss(0, 0.04)) * left
        if on_paper and self.chance(0.08):  # the edge of a shadow
            across = RAMP * gauss(0, 1.5) + RAMP[:, None] * gauss(0, 1.5) + gauss(0, 1)
            shade = (1 + np.tanh(across)) * uniform(0.1, 0.4)
            page += shade * (uniform(1, 2) * left - page)
        return page, left

    def cell(self) -> tuple[Plane, Label]:
        on_paper = self.chance(0.55)
        slip = CELL * (0.04 if on_paper else 0.023)
        self.middle = (self.random.gauss(PATCH - 0.5, slip), self.random.gauss(PATCH - 0.5, slip))
        self.stretch = self.random.uniform(0.78, 1.2)
        self.page = np.zeros((CANVAS, CANVAS), np.float32)
        if on_paper:
            self.blemish()
        if self.chance(0.12 if on_paper else 0.02):
            self.smudge()
        self.rule(on_paper)
        ink = self.highlight() if self.chance(0.01 if on_paper else 0.2) else 1
        label = self.fill(on_paper, ink)
        if not on_paper and self.chance(0.05):
            self.overlay()
        patch, contrast = self.photograph(label, on_paper)
        return normalised(patch, contrast * self.random.uniform(0.6, 1.1)), label
