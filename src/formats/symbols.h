/* The cells of a grid of any size as people write them, and the digits that those stand for. Above
 * 9 there is no standard alphabet, so only a whole grid can show which one it uses. */
#pragma once

#include "formats/setup.h"

/* A cell is its character, a letter being a capital, or else one of these. */
enum {
    SYMBOL_EMPTY_FIELD = ' ',
    SYMBOL_NUMBER = 1000 /* plus a number of two numerals */
};

typedef struct {
    int count;
    int box_width; /* the cells before the first bar among them, or 0 */
    uint16_t each[MAX_GRID_CELLS];
} Symbols;

/* Cells in fields, parted by spaces, or run together. False if the text is none of those. */
bool symbols_split(Symbols *symbols, Slice text);

static inline bool symbol_is_alphanumeric(int symbol)
{
    return symbol >= SYMBOL_NUMBER ||
           (symbol < 0x80 && (char_is_numeral((char)symbol) || char_is_letter((char)symbol)));
}

/* Its value when counting from 0 to 9 and on from A, or -1. */
int symbol_value(int symbol);

/* Reads size * size cells as givens. Returns true, as reading_accept does. */
bool symbols_read(Reading *reading, const Symbols *symbols, int size, Layout layout,
                  const ReadingRules *rules);

/* Whether a user may name this string as the alphabet: 4 to 25 different letters and numerals. */
bool symbols_are_alphabet(Slice alphabet);
