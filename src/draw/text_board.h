/* A grid of any size and rules, drawn with the characters of a terminal. */
#pragma once

#include "rules/rules.h"

/* What stands in a cell. */
typedef struct {
    uint8_t digit;
    bool given, alarming;
} TextCell;

/* A key to the rules follows it, which spells out any clue that found no room. */
void write_text_board(Text *out, const Rules *rules, const TextCell *cells, bool ansi);
