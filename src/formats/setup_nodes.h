/* What the readers of the setting sites' JSON share. */
#pragma once

#include "formats/document.h"
#include "formats/setup.h"

/* A cage with such a value only lights a fog, which changes no rule. */
#define FOG_VALUES "fow foglight"

/* Starts a setup for a square list of rows, and lists their cells. NULL if that is refused. */
Setup *setup_of_rows(Reading *reading, const Node *rows, const Node *cells[MAX_GRID_CELLS]);

/* The digits that a list holds, or that a text runs together. */
DigitSet setup_marks_of(Setup *setup, int cell, const Node *marks);

/* A clue's number, or NO_VALUE if it shows none. Other text is a rule that cannot be read. */
int setup_value_of(Setup *setup, Rule rule, Slice text);

/* One member of a puzzle's metadata: its author, its solution, its rules in words or a flag. */
void setup_take_metadata(Setup *setup, Slice name, Slice text);

/* The same for each member of an object, and for a cage's text such as "rules: ...". The second is
 * false for any other text. */
void setup_take_members(Setup *setup, const Node *object);
bool setup_take_labelled(Setup *setup, Slice text);
