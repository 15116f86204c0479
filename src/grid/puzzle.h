/* A puzzle as it was set, together with how far a player has got. */
#pragma once

#include <nonet.h>

#include "grid/position.h"

#if GENERAL_BUILD
#include "rules/variant.h"

/* The engine's reading of a variant, which must outlast it, as must the geometry. */
typedef struct {
    Position position;
    Digits allowed[CELL_COUNT];
    nonet_basis basis;
    bool has_marks;
    const Variant *variant;
    nonet_puzzle *handle; /* that holds the variant, or NULL */
} Puzzle;

Puzzle puzzle_under(const Geometry *geometry, const Variant *variant);
#else
typedef struct nonet_puzzle {
    Position position;

    /* What defines the puzzle: the digits that each cell may take. Givens are not propagated into
     * it, and the player's entries and eliminations never change it. */
    Digits allowed[CELL_COUNT];
    nonet_basis basis;

    /* Whether the source had pencil marks. Without them, candidates are all that the filled cells
     * allow, and the player may not have them in mind. */
    bool has_marks;

    /* Owned by a handle that is not classic, whose other members are then an empty grid. */
    struct Variant *variant;
} Puzzle;
#endif

/* The puzzle that a position's givens define, played as far as that position. */
Puzzle puzzle_from_position(const Position *pos);

/* A puzzle with these givens; NO_DIGIT is a blank. */
Puzzle puzzle_from_givens(const int8_t givens[CELL_COUNT]);

/* A puzzle defined by its pencil marks. Cells with a lone mark are filled, and count as givens. */
Puzzle puzzle_from_marks(const Digits marks[CELL_COUNT], nonet_basis basis);

/* The position before the player's first move. */
Position puzzle_start(const Puzzle *puzzle);

/* Its givens, without the player's entries. */
void puzzle_givens(const Puzzle *puzzle, int8_t givens[CELL_COUNT]);

/* The two plain lines that define a puzzle, with dots for what is absent, and a terminator. */
void line_of_givens(const int8_t givens[CELL_COUNT], char line[CELL_COUNT + 1]);
void line_of_marks(const Digits marks[CELL_COUNT], char line[CANDIDATE_COUNT + 1]);
