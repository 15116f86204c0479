/* What tells the techniques for sums apart. */
#pragma once

#include "step/catalogue.h"
#include "step/general/equation.h"

enum {
    MOST_LEFTOVER_CELLS = 5,
    MOST_SHORT_LINKS = 3,
    MOST_CLUE_LINKS = 12,
    MOST_EASY_COMBINATIONS = 4,
    MOST_OBJECTIONS = 4 /* to the combinations of one cage, in one step */
};

typedef struct {
    const Equation *equation; /* settled */
    Houses houses;
    bool is_of_cages; /* it takes only cages that do not overlap from houses */
    int sticking_out; /* how many of those have an open cell outside the houses */
} Leftovers;

static inline bool houses_are_apart(const Position *pos, Houses houses)
{
    return cells_count(houses_cells(pos, houses)) == bits_count(houses) * grid_size(pos);
}

static inline int most_clue_links(Technique technique)
{
    return technique == TECHNIQUE_CLUE_CHAIN ? MOST_SHORT_LINKS : MOST_CLUE_LINKS;
}

static inline int most_leftover_cells(Technique technique)
{
    return technique == TECHNIQUE_RULE_OF_45      ? 1
           : technique == TECHNIQUE_INNIES_OUTIES ? 2
                                                  : MOST_LEFTOVER_CELLS;
}

static inline bool leftovers_suit(const Position *pos, const Leftovers *leftovers,
                                  Technique technique)
{
    Cells cells = equation_cells(leftovers->equation);
    int count = cells_count(cells);
    bool is_one_sided = leftovers->is_of_cages && cells_empty(leftovers->equation->right);
    if (count > most_leftover_cells(technique))
        return false;
    switch (technique) {
    case TECHNIQUE_RULE_OF_45:
        return is_one_sided && bits_count(leftovers->houses) <= 3;
    case TECHNIQUE_INNIES_OUTIES:
        return is_one_sided;
    case TECHNIQUE_SPLIT_CAGE:
        return is_one_sided && count > 1 && leftovers->sticking_out == 1;
    case TECHNIQUE_HIDDEN_CAGE:
        return is_one_sided && count > 1 && cells_all_differ(pos, cells);
    case TECHNIQUE_INNIE_OUTIE_DIFFERENCE:
        return leftovers->is_of_cages && !is_one_sided && count <= 3;
    case TECHNIQUE_OVERLAPPING_SUMS:
        return !leftovers->is_of_cages && count <= 3;
    default:
        return true;
    }
}
