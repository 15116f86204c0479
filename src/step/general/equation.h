/* A sum over cells: each one's digit, at face value and times its weight, adds up to a total. */
#pragma once

#include "grid/position.h"

/* It starts as {0}. The cells on the left have positive weights, and those on the right negative,
 * so it reads "left = right + total". */
typedef struct {
    Cells left, right;
    int total;
    int weights[CELL_COUNT];
} Equation;

static inline int face_value(Digit digit)
{
    return digit + 1;
}

static inline Digit highest_digit(Digits digits)
{
    return 31 - __builtin_clz(digits);
}

static inline int digits_total(Digits digits)
{
    int total = 0;
    FOR_EACH_DIGIT (digit, digits)
        total += face_value(digit);
    return total;
}

/* Some of a sum's cells, by where they stand among them all. */
typedef uint64_t Places;

static inline Places place_bit(int place)
{
    return (Places)1 << place;
}

static inline int first_place(Places places)
{
    return places ? __builtin_ctzll(places) : -1;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_PLACE(place, places)                                                              \
    for (Places place##_rest = (places), place##_once = 1; place##_once; place##_once = 0)         \
        for (int place; (place = first_place(place##_rest)) >= 0; place##_rest &= place##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

Places places_among(Cells cells, Cells all);

/* For a set of totals modulo 64. */
static inline uint64_t totals_plus(uint64_t totals, int amount)
{
    return totals << (amount & 63) | totals >> (-amount & 63);
}

static inline int house_total(const Position *pos)
{
    return grid_size(pos) * (grid_size(pos) + 1) / 2;
}

/* A sandwich's lowest and highest digit. */
static inline Digits crust_digits(const Position *pos)
{
    return digit_bit(0) | digit_bit(grid_size(pos) - 1);
}

/* A clue's cells from one index up to another. */
Cells clue_stretch(const Position *pos, const Clue *clue, int first, int end);

/* The cells that add up to a clue's value. A sandwich has none until two cells can only be its
 * crusts, and an X-sum until its first digit is placed. */
Cells cells_with_total(const Position *pos, int clue);

/* What the filled ones among these cells add up to. */
int placed_total(const Position *pos, Cells cells);

static inline Cells equation_cells(const Equation *equation)
{
    return equation->left | equation->right;
}

void equation_add_cell(Equation *equation, Cell cell, int weight);
void equation_add_cells(Equation *equation, Cells cells, int weight);
void equation_add_houses(Equation *equation, const Position *pos, Houses houses);
void equation_subtract(Equation *equation, const Equation *other);
void equation_swap_sides(Equation *equation);
bool equations_equal(const Equation *a, const Equation *b);

/* Moves the filled cells into the total. Then the left side has cells if either has, and where both
 * have, the total is not negative. */
void equation_settle(Equation *equation, const Position *pos);

/* Whether it says only that some cells add up to the total. */
bool equation_is_plain(const Equation *equation);

/* Whether each two of the cells must differ. */
bool cells_all_differ(const Position *pos, Cells cells);

/* A sum's cells in groups. Those of one group have one weight, and all differ. */
typedef struct {
    int count;
    Cells each[MAX_CLUE_CELLS];
} Groups;

void groups_of_sum(const Position *pos, const Equation *equation, Groups *groups);

/* The limits within which finders and the checker will list a sum's cases. */
enum {
    MOST_COMBINATIONS = 64,
    MOST_ADDENDS = 63
};
bool has_few_digit_sets(const Position *pos, Cells cells);
bool has_few_fillings(const Position *pos, Cells cells);
