/* The grid of any size and rules, with its clues. It needs no Position, so one build serves all. */
#pragma once

#include "draw/settings.h"
#include "rules/rule.h"
#include "rules/variant.h"

typedef struct {
    const Rules *rules;
    const Settings *settings;
    const bool *cited; /* for each clue, or NULL */
    Point origin;
    int size;          /* of the picture */
    Point labels;      /* where the numbers of the rows stand across, and of the columns down */
    int badge_top;     /* of the row of badges */
    bool textured;     /* whether lines need more than colour to be told apart */
    int mark_columns;  /* candidates stand in rows of so many, */
    int mark_pitch;    /* so far apart, */
    int mark_lowering; /* and so far below the middle, to clear a cage's sum */
} Board;

enum {
    OUTSIDE_DEPTH = 104,
    BADGE_SIDE = 100,
    BADGE_GAP = 20
};

Board board_for(const Rules *rules, const Settings *settings);

static inline Point board_centre(const Board *board, int cell)
{
    int size = board->rules->size;
    return shifted(board->origin, cell % size * SQUARE + SQUARE / 2,
                   cell / size * SQUARE + SQUARE / 2);
}

/* Where a clue outside the grid stands. */
Point board_outside(const Board *board, const Clue *clue);

/* Where a candidate stands. The digit counts from 1. */
Point board_mark(const Board *board, int cell, int digit);

/* A digit, from 1, as the settings have it written. Two figures are set smaller than one. */
void paint_digit(Canvas *canvas, const Settings *settings, Point at, int digit, int size, bool bold,
                 uint32_t ink);

/* The clues and the lines. */
void paint_board(Canvas *canvas, const Board *board);

/* Numbers the rows and columns after these two letters, if the settings ask for that. */
void paint_labels(Canvas *canvas, const Board *board, const char *axes);

/* A whole picture, with the digits and the candidates. */
void paint_variant(Canvas *canvas, const Settings *settings, const Variant *variant);
