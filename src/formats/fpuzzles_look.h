/* What a link needs besides its clues, for a player to see the same rules: f-puzzles and SudokuPad
 * draw only the older rules from their keys, and state none. */
#pragma once

#include "formats/extras.h"
#include "rules/variant.h"

/* A sentence for each rule, as plain text. */
void fpuzzles_look_words(Text *words, const Variant *variant);

/* The members of a JSON list, each marked as a clue's own. */
void fpuzzles_look_drawings(Text *list, const Variant *variant, DrawnKind kind);
