/* The f-puzzles object, which is the native form of a puzzle of any size and rules. */
#pragma once

#include "formats/document.h"
#include "rules/variant.h"

/* The root must have a list of rows as its grid, or else a size. */
void fpuzzles_read(Reading *reading, const Node *root);

/* The first of f-puzzles' rules that an object uses, or NULL. */
const char *fpuzzles_rule_key(const Node *object);

/* On one line, with the player's entries and marks. The title may be empty. */
void fpuzzles_write(Text *text, const Variant *variant, const char *title);

/* With the words and drawings by which a site shows its rules. */
void fpuzzles_write_for_link(Text *text, const Variant *variant, const char *title);

/* As the first, for any handle, classic or not. */
void fpuzzles_write_puzzle(Text *text, const Puzzle *puzzle, const char *title);
