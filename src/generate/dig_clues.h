/* The givens of a puzzle that is being dug, and what can be told about one without a search. */
#pragma once

#include "search/job.h"

enum {
    OTHER_DIGITS = DIGIT_COUNT - 1,
    LINE_COUNT = FIRST_BOX
};

/* A set of rows for each digit, written out twice so that the eight others follow any digit. */
typedef struct {
    uint16_t rows[2 * DIGIT_COUNT];
} RowsByDigit;

typedef struct {
    Node node;   /* a clue's digit, and all digits in a blank */
    Node solved; /* the solution */
    Cells cells;
    Digits in_house[HOUSE_COUNT];
    RowsByDigit clue_rows;
    Houses houses_with[DIGIT_COUNT]; /* a clue of that digit */

    /* By digit, row and other digit. If the two trade places in that row, they must do so in all of
     * these rows, and that makes another valid grid. */
    uint16_t swaps[DIGIT_COUNT][9][OTHER_DIGITS];

    /* By row or column, and place along it. If the line trades digits there with the next of its
     * band or stack, it must do so at all of these places, and that too makes another valid grid.
     */
    uint16_t trades[LINE_COUNT][16];
    uint16_t clue_places[HOUSE_COUNT];
} Clues;

/* Starts with every cell a clue. */
void clues_fill(Clues *clues, const int8_t solution[CELL_COUNT]);

/* Takes a clue out, or puts it back. */
void clues_toggle(Clues *clues, Cell cell);

typedef enum {
    CLUE_SPARE,
    CLUE_NEEDED,
    CLUE_IN_DOUBT /* it takes a search */
} ClueWorth;

/* A clue is spare if the others allow its cell just the one digit. */
ClueWorth clues_take_out_if_spare(Clues *clues, Cell cell);
