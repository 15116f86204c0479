/* A grid part-way through solving. It never holds the solution. */
#pragma once

#include "grid/constraint.h"

/* The fields say the same thing in several ways, so change them only through the functions. */
struct Position {
#if GENERAL_BUILD
    const Geometry *geometry; /* first, for geometry_of; it must outlast the position */
#endif
    Candidates candidates; /* of the open cells only */
    Candidates placed;     /* givens included */
    Cells open, givens, bivalue;
    Digits digits[CELL_COUNT]; /* a cell's candidates; none once it is filled */
    int8_t value[CELL_COUNT];  /* NO_DIGIT while it is open */
};

#if GENERAL_BUILD
/* With every candidate that the clues on single cells allow. */
Position position_empty(const Geometry *geometry);
#else
Position position_empty(void);

/* The position with the same filled cells and every candidate that they allow. */
Position position_without_marks(const Position *pos);
#endif

/* Fills an open cell and removes the rivals. The digit need not be a candidate, so a position can
 * hold a conflict. */
void position_place(Position *pos, Candidate candidate);
void position_give(Position *pos, Candidate candidate);

void position_eliminate(Position *pos, Candidate candidate);
void position_eliminate_all(Position *pos, const Candidates *candidates);

#if GENERAL_BUILD
/* The filled cells as the rules' plain tests read them. */
void position_digits(const Position *pos, uint8_t digits[MAX_GRID_CELLS]);
#endif

/* Each cell's candidates, or its digit where it is filled. */
void position_options(const Position *pos, Digits options[CELL_COUNT]);

static inline bool position_solved(const Position *pos)
{
    return cells_empty(pos->open);
}

static inline bool position_has(const Position *pos, Candidate candidate)
{
    return bits_has(pos->digits[candidate_cell(candidate)], candidate_digit(candidate));
}

static inline Cells cells_with(const Position *pos, Digit digit)
{
    return pos->candidates.with[digit];
}

/* The cells that have every one of these digits as candidates, and those that have any. */
static inline Cells cells_with_all(const Position *pos, Digits digits)
{
    Cells cells = pos->open;
    FOR_EACH_DIGIT (digit, digits)
        cells &= cells_with(pos, digit);
    return cells;
}

static inline Cells cells_with_any(const Position *pos, Digits digits)
{
    Cells cells = NO_CELLS;
    FOR_EACH_DIGIT (digit, digits)
        cells |= cells_with(pos, digit);
    return cells;
}

/* The cells that hold a digit, or still could. */
static inline Cells cells_allowing(const Position *pos, Digit digit)
{
    return cells_with(pos, digit) | pos->placed.with[digit];
}

/* A cell's candidates, or its digit if it is filled. */
static inline Digits options_at(const Position *pos, Cell cell)
{
    return pos->value[cell] == NO_DIGIT ? pos->digits[cell] : digit_bit(pos->value[cell]);
}

/* The open candidates of these digits in these cells. */
static inline Candidates candidates_in(const Position *pos, Digits digits, Cells cells)
{
    Candidates all = candidates_of(digits, cells);
    return candidates_both(&all, &pos->candidates);
}

static inline Candidates open_rivals(const Position *pos, Candidate candidate)
{
    Candidates rivals = rivals_of(pos, candidate);
    return candidates_both(&rivals, &pos->candidates);
}

static inline Candidates open_members(const Position *pos, Constraint constraint)
{
    return constraint_candidates(pos, constraint, &pos->candidates);
}

/* Where a digit can still go in a house; nowhere once it is placed there. */
static inline Cells places_in(const Position *pos, House house, Digit digit)
{
    return cells_with(pos, digit) & house_cells(pos, house);
}

static inline Digits digits_in(const Position *pos, Cells cells)
{
    return candidates_digits(&pos->candidates, cells);
}

/* How many open candidates a constraint has; none once it is filled. */
static inline int constraint_size(const Position *pos, Constraint constraint)
{
    if (constraint_is_cell(constraint))
        return bits_count(pos->digits[constraint_cell(constraint)]);
    return cells_count(places_in(pos, constraint_house(constraint), constraint_digit(constraint)));
}

static inline bool constraint_filled(const Position *pos, Constraint constraint)
{
    if (constraint_is_cell(constraint))
        return pos->value[constraint_cell(constraint)] != NO_DIGIT;
    return cells_meet(pos->placed.with[constraint_digit(constraint)],
                      constraint_cells(pos, constraint));
}

/* The cells whose digits answer to more than their houses. A swap there could break a clue. */
static inline Cells bound_cells(const Position *pos)
{
#if GENERAL_BUILD
    return pos->geometry->bound;
#else
    return NO_CELLS;
#endif
}

/* The first open cell with the fewest candidates. */
Cell position_tightest_cell(const Position *pos);

/* A digit that fills two or more cells of a house. */
typedef struct {
    Cells cells;
    House house;
    Digit digit;
} Conflict;

enum {
    MAX_CONFLICTS = HOUSE_COUNT * 4
};

/* Lists them by house, as many as there is room for, and returns how many that is. */
int position_conflicts(const Position *pos, Conflict conflicts[MAX_CONFLICTS]);

/* Whether the filled cells break a house or a clue. */
bool position_has_conflict(const Position *pos);
