/* The sets of digits that some open cells, which all differ, can hold between them. */
#pragma once

#include "step/general/equation.h"

/* Cells that each take a different digit. */
typedef struct {
    int count;
    Cell cells[HOUSE_SIZE];
    Digits options[HOUSE_SIZE];
} Slots;

Slots slots_of(const Position *pos, Cells cells);

/* Whether they can share out some of these digits. */
bool slots_can_take(const Slots *slots, Digits digits);

/* Adds to `used` each option that some such sharing has. */
void slots_note_used(const Slots *slots, Digits digits, Digits used[HOUSE_SIZE]);

/* The open candidates that are not used. */
Candidates slots_unused(const Position *pos, const Slots *slots, const Digits used[HOUSE_SIZE]);

/* Only those that fit the cells' candidates are listed. */
typedef struct {
    Cells cells;
    Slots slots;
    int count;
    Digits each[MOST_COMBINATIONS];
} Combinations;

/* Some of a list's combinations, by their indices. */
typedef uint64_t Chosen;

static inline Chosen all_combinations(const Combinations *list)
{
    return list->count ? UINT64_MAX >> (64 - list->count) : 0;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_CHOSEN(index, list, chosen)                                                       \
    for (int index = 0; index < (list)->count; index++)                                            \
        if ((chosen) >> index & 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Hands over each set of so many of these digits that has the total. */
typedef void SetVisitor(void *context, Digits set);
void each_digit_set(Digits digits, int count, int total, SetVisitor *visit, void *context);

/* False unless it is a plain sum of cells that all differ, with few enough combinations. */
bool combinations_of_sum(const Position *pos, const Equation *equation, Combinations *list);

/* For the open cells of a renban line, which is given whole. */
void combinations_of_run(const Position *pos, Cells line, Combinations *list);
void combinations_of_cell(const Position *pos, Cell cell, Combinations *list);

Digits digits_in_any(const Combinations *list, Chosen chosen);
Digits digits_in_every(const Combinations *list, Chosen chosen);

/* The cells' candidates that no arrangement of a chosen combination has. */
Candidates combinations_unused(const Position *pos, const Combinations *list, Chosen chosen);

/* Those that lack a digit, and those that would leave a neighbour no combination of its own. */
Chosen combinations_lacking(const Combinations *list, Digit digit);
Chosen combinations_starving(const Position *pos, const Combinations *list,
                             const Combinations *neighbour);
