/* The engine behind most uniqueness techniques. A pattern is deadly if any solution that kept to it
 * would have a twin. The puzzle has one solution, so some cell of the pattern takes another digit:
 * those candidates are its guardians. Finders only find patterns, and the engine concludes. */
#pragma once

#include "techniques/shared/guardians.h"

/* How a step uses the guardians. The first six are the community's types 1 to 6. */
typedef enum {
    TYPE_ONE_CELL,
    TYPE_ONE_DIGIT,
    TYPE_SUBSET,
    TYPE_LOCKED,
    TYPE_SCATTERED_DIGIT, /* one digit, in cells that share no house */
    TYPE_X_WING,
    TYPE_HIDDEN_CORNER,
    TYPE_HIDDEN_SIDE,
    TYPE_MIXED, /* rivals of guardians of several cells and digits */
    TYPE_COUNT
} DeadlyType;

typedef struct {
    NamedForm of[TYPE_COUNT];
} TypeVariants;

/* For a pattern whose types stop at 4. Its type 2 includes what a rectangle calls type 5. */
static inline TypeVariants four_types(NamedForm type_1)
{
    TypeVariants variants = {0};
    for (int type = TYPE_ONE_CELL; type <= TYPE_LOCKED; type++)
        variants.of[type] = variant_after(type_1, type);
    variants.of[TYPE_SCATTERED_DIGIT] = variants.of[TYPE_ONE_DIGIT];
    return variants;
}

typedef struct {
    Candidates digits; /* what the pattern puts in each cell, even if it is no longer a candidate */
    Candidates guardians;
} Deadly;

typedef struct {
    const Position *pos;
    StepSink *sink;
    TypeVariants variants;

} DeadlyEngine;

/* The pattern in which all these cells keep to these digits. */
Deadly deadly_of(const Position *pos, Cells cells, Digits digits);

/* The open cells where a pattern on two digits may lie. One of the two may have been eliminated,
 * which does no harm, but neither is placed in the cell's houses. */
Cells deadly_cells_for_pair(const Position *pos, Digits pair);

/* Applies the general guardian rules. */
void deadly_conclude(DeadlyEngine *engine, const Deadly *deadly);

/* Reports a conclusion of the finder's own. */
void deadly_offer(DeadlyEngine *engine, const Deadly *deadly, DeadlyType type,
                  const GuardianConclusion *conclusion);

/* Gives a step the pattern and its guardians, but no deduction yet. */
void deadly_write(Step *step, const Deadly *deadly, NamedForm variant);
