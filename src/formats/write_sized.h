/* Writes the givens of a variant on one line or in rows, which leaves out its clues. */
#pragma once

#include "rules/variant.h"

void write_sized_line(Text *text, const Variant *variant);
void write_sized_grid(Text *text, const Variant *variant);
void write_sized_sheet(Text *text, const Variant *variant);

/* How tall its boxes are, or 0 if its regions are no boxes. */
int write_box_height(const Rules *rules);
