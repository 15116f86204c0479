/* A witness shows that a step really is its technique. It is an ordered list of parts, each a role
 * with some items. One shape serves every technique, so JSON, the step builder and pictures need no
 * code for any one of them. */
#pragma once

#include "grid/constraint.h"

/* The names are stored in users' files. Add rows, but never change one. */
/* clang-format off */
#define FOR_ALL_ROLES(ROLE) \
    /* Pieces of a pattern. */ \
    ROLE(PATTERN, "pattern") ROLE(PIVOT, "pivot") ROLE(PINCER, "pincer") ROLE(SET, "set") \
    ROLE(HIDDEN_SET, "hidden-set") ROLE(INTERSECTION, "intersection") \
    ROLE(RESTRICTED, "restricted") ROLE(COMMON, "common") ROLE(STEM, "stem") \
    ROLE(PETAL, "petal") ROLE(BASE, "base") ROLE(COVER, "cover") ROLE(FINS, "fins") \
    ROLE(ENDO_FINS, "endo-fins") ROLE(TARGET, "target") ROLE(MIRROR, "mirror") \
    ROLE(LOOP, "loop") ROLE(GUARDIANS, "guardians") ROLE(CLUES, "clues") \
    ROLE(SYMMETRY, "symmetry") ROLE(STRAND, "strand") ROLE(LAYOUT, "layout") \
    /* A colour class. The index is twice the cluster's number, plus one for the second colour. */ \
    ROLE(COLOR, "color") ROLE(BONUS, "bonus") ROLE(EQUIVALENT, "equivalent") \
    /* A chain: nodes in order, with the link between each two. A branch starts another chain. */ \
    ROLE(NODE, "node") ROLE(STRONG, "strong") ROLE(WEAK, "weak") ROLE(BRANCH, "branch") \
    /* A derivation, replayed in order. The index is the depth of nesting. */ \
    ROLE(ASSUME_TRUE, "assume-true") ROLE(ASSUME_FALSE, "assume-false") ROLE(TRUE, "true") \
    ROLE(FALSE, "false") ROLE(CONTRADICTION, "contradiction") \
    /* One case of an enumeration, what strikes it out, and a figure that the argument uses. */ \
    ROLE(CASE, "case") ROLE(REASON, "reason") ROLE(TALLY, "tally")
/* clang-format on */

typedef enum {
#define ROLE(constant, name) ROLE_##constant,
    FOR_ALL_ROLES(ROLE)
#undef ROLE
    ROLE_COUNT,
    ANY_ROLE = -1
} Role;

static inline bool role_is_assumption(Role role)
{
    return role == ROLE_ASSUME_TRUE || role == ROLE_ASSUME_FALSE;
}

typedef enum {
    ITEM_CANDIDATE,
    ITEM_CELL,
    ITEM_HOUSE,
    ITEM_DIGIT,
    ITEM_CONSTRAINT,
    ITEM_NUMBER,
    ITEM_KIND_COUNT
} ItemKind;

enum {
    NO_ITEM = -1
};

typedef struct {
    ItemKind kind;
    int value; /* never negative */
} Item;

/* Items keep their order within a kind. The order between kinds means nothing. */
typedef struct {
    Role role;
    int index;
    int first_item, item_count;
} Part;

/* It starts as {0}, and remembers a failed allocation so that finders need not check each call. */
typedef struct {
    Part *parts;
    Item *items;
    int part_count, part_capacity, item_count, item_capacity;
    bool failed;
} Witness;

const char *role_name(Role role);

/* Starts a part. The witness_add calls that follow fill it. */
void witness_begin(Witness *witness, Role role, int index);
void witness_add(Witness *witness, ItemKind kind, int value);
void witness_add_cells(Witness *witness, Cells cells);
void witness_add_each(Witness *witness, ItemKind kind, Houses values); /* digits or houses */
void witness_add_candidates(Witness *witness, const Candidates *candidates);

/* The first part with this role, or the next one after `after`. NULL when there is none. */
const Part *witness_part(const Witness *witness, Role role);
const Part *witness_next_part(const Witness *witness, Role role, const Part *after);
int witness_count(const Witness *witness, Role role);

/* The part numbered *next, which then moves on, if it has this role and index. Otherwise NULL. */
const Part *witness_take(const Witness *witness, int *next, Role role, int index);

/* These read a NULL part as an empty one. part_item gives NO_ITEM past the last. */
int part_item(const Witness *witness, const Part *part, ItemKind kind, int nth);
int part_count(const Witness *witness, const Part *part, ItemKind kind);
Cells part_cells(const Witness *witness, const Part *part);
Digits part_digits(const Witness *witness, const Part *part);
Houses part_houses(const Witness *witness, const Part *part);
Candidates part_candidates(const Witness *witness, const Part *part);
int part_next_item(const Witness *witness, const Part *part, ItemKind kind, int *cursor);

static inline Cells witness_cells(const Witness *witness, Role role)
{
    return part_cells(witness, witness_part(witness, role));
}

/* What a part lists as a set: cells, the digits that they share out, and houses that hold them. */
typedef struct {
    Cells cells;
    Digits digits;
    Houses houses;
} WitnessSet;

static inline WitnessSet part_set(const Witness *witness, const Part *part)
{
    return (WitnessSet){part_cells(witness, part), part_digits(witness, part),
                        part_houses(witness, part)};
}

static inline WitnessSet witness_set(const Witness *witness, Role role)
{
    return part_set(witness, witness_part(witness, role));
}

static inline Candidates witness_candidates(const Witness *witness, Role role)
{
    return part_candidates(witness, witness_part(witness, role));
}

/* The first item of this kind in the first part with this role, or NO_ITEM. */
static inline int witness_item(const Witness *witness, Role role, ItemKind kind)
{
    return part_item(witness, witness_part(witness, role), kind, 0);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name being declared. */
#define FOR_EACH_PART(part, witness, role)                                                         \
    for (const Part *part = witness_part(witness, role); part;                                     \
         part = witness_next_part(witness, role, part))

#define FOR_EACH_ITEM(value, witness, part, kind)                                                  \
    for (int value##_cursor = 0, value;                                                            \
         (value = part_next_item(witness, part, kind, &value##_cursor)) != NO_ITEM;)
/* NOLINTEND(bugprone-macro-parentheses) */
