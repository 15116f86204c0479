/* The parts that a witness may have, and the lists that each may hold. Checking this first leaves
 * no room in a proved step for anything that its checker did not read. */
#pragma once

#include "proof/proof.h"

typedef enum {
    PART_ONCE = 1,
    PART_OPTIONAL,
    PART_REPEATED, /* any number in a row */
    PART_MIXED     /* any number, in any order with the mixed rows next to it */
} Occurrence;

typedef enum {
    INDEX_ZERO,
    INDEX_COUNTS, /* how many parts with its role come before it */
    INDEX_OWN     /* for the checker to judge */
} IndexRule;

enum {
    MANY = CANDIDATE_COUNT
};

/* A layout is an array of these in the order of the parts, ended by {0}. */
typedef struct {
    Role role;
    Occurrence occurs;
    IndexRule index;
    int candidates, cells, houses, digits, constraints, numbers; /* the most of each */
} PartLayout;

/* No list but `numbers` may repeat an item. */
Fault layout_check(const Step *step, const PartLayout *layout);
