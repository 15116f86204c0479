/* Writes a puzzle's cells on one line or in rows, for the plain-text formats. */
#pragma once

#include "formats/draft.h"
#include "rules/variant.h"

bool write_has_entries(const Puzzle *puzzle);

/* Whether some candidate that the filled cells allow is missing. */
bool write_has_marks(const Puzzle *puzzle);

void write_givens(Text *text, const Puzzle *puzzle, char blank);

void write_line(Text *text, const Puzzle *puzzle);
void write_sdm(Text *text, const Puzzle *puzzle);
void write_sukaku(Text *text, const Puzzle *puzzle);
void write_forum_grid(Text *text, const Puzzle *puzzle);
void write_pencil_marks(Text *text, const Puzzle *puzzle);
void write_qqwing(Text *text, const Puzzle *puzzle);
void write_sheet(Text *text, const Puzzle *puzzle);
void write_sdk(Text *text, const Puzzle *puzzle);
void write_sdx(Text *text, const Puzzle *puzzle);
void write_ss(Text *text, const Puzzle *puzzle);

/* ---- The givens of a variant, which leaves out its clues ---- */

void write_sized_line(Text *text, const Variant *variant);
void write_sized_grid(Text *text, const Variant *variant);
void write_sized_sheet(Text *text, const Variant *variant);

/* How tall its boxes are, or 0 if its regions are no boxes. */
int write_box_height(const Rules *rules);
