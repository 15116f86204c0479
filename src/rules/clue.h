/* A clue is one use of a rule: a cage, a line, a dot, or a rule of the whole grid.
 *
 * Throughout this layer a cell is row * size + column, from 0, and a digit is its face value, from
 * 1, since clues do arithmetic with it. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MIN_SIZE = 4,
    MAX_SIZE = 25,
    MAX_GRID_CELLS = MAX_SIZE * MAX_SIZE,
    NO_VALUE = -1,
    NO_CLUE = -1
};

typedef enum {
#define RULE(constant, info) RULE_##constant,
#include "rules/rule_list.def"
    RULE_COUNT,
    NO_RULE = -1
} Rule;

/* Digit 1 is the lowest bit. */
typedef uint32_t DigitSet;

static inline DigitSet digit_set_of(int digit)
{
    return (DigitSet)1 << (digit - 1);
}

static inline DigitSet digits_up_to(int digit)
{
    return ((DigitSet)1 << digit) - 1;
}

/* How a clue lies on the grid, which decides how it is read, checked for sense and placed. */
typedef enum {
    FORM_FLAG,        /* no cells: it binds the whole grid */
    FORM_NEGATIVE,    /* a flag that f-puzzles keeps in its list "negative" */
    FORM_CELL,        /* one cell */
    FORM_LISTED_CELL, /* one cell, which f-puzzles keeps in a list with others */
    FORM_EDGE,        /* two cells */
    FORM_CORNER,      /* the cells round a corner, and `digits` */
    FORM_AREA,        /* different cells, in no order */
    FORM_TWINS,       /* `head_count` cells, and then as many again */
    FORM_LINE,        /* a path, whose first cell comes again if it is a loop */
    FORM_ARROW,       /* a bulb of `head_count` cells, and then the shaft */
    FORM_OUTSIDE,     /* a row or column, in order from the clue */
    FORM_DIAGONAL     /* a diagonal, in order from the clue */
} ClueForm;

typedef struct {
    Rule rule;
    int value; /* NO_VALUE if it shows none */
    const uint16_t *cells;
    int cell_count, head_count;
    int8_t row_step, column_step; /* the way that a clue outside the grid looks */
    uint8_t digits[4];            /* with 0 after the last, if there are fewer */
} Clue;

static inline int clue_value(const Clue *clue, int fallback)
{
    return clue->value == NO_VALUE ? fallback : clue->value;
}
