/* Berthier's oriented chains. Suppose that the target is true. Each link is a truth whose left
 * candidate is a rival of the right one before it (at first, of the target), and whose other
 * candidates are excused: a z-candidate is a rival of the target, and a t-candidate of an earlier
 * right one. So each right candidate is true in turn, until one is a rival of the target or a
 * truth has nothing left. Either way, the target is false. */
#pragma once

#include "techniques/shared/probe.h"

/* A bit for each kind of truth, in the order of a candidate's constraints. */
enum {
    IN_CELLS = 1,
    IN_ROWS = 2,
    IN_COLUMNS = 4,
    IN_BOXES = 8,
    IN_LINES = IN_ROWS | IN_COLUMNS,
    IN_ANY = 15
};

/* Any house but a line counts as a box. */
static inline unsigned kind_of_slot(int slot)
{
    return slot < 3 ? 1U << slot : IN_BOXES;
}

typedef struct {
    unsigned kinds;
    bool t_excuses, z_excuses;
    bool open_end; /* the last truth has no right candidate, as in a whip */
    bool groups;   /* a right candidate may be one digit in a segment */
    bool braided;  /* a left candidate may be a rival of any earlier right one, or of the target */
} OrientedRules;

/* The start of an initialiser. Braids and g-whips add to it. */
#define WHIP_RULES IN_ANY, .t_excuses = true, .z_excuses = true, .open_end = true

/* A candidate, or after those a group: one digit in one third of a row or column. */
typedef int OrientedNode;

enum {
    ORIENTED_NODE_COUNT = CANDIDATE_COUNT + FIRST_BOX * 3 * DIGIT_COUNT,
    NO_RIGHT = -1,
    LONGEST_ORIENTED = 81
};

static inline OrientedNode oriented_group(House line, int third, Digit digit)
{
    return CANDIDATE_COUNT + (line * 3 + third) * DIGIT_COUNT + digit;
}

static inline Digit oriented_digit(OrientedNode node)
{
    return node % DIGIT_COUNT;
}

static inline Cells oriented_cells(const Position *pos, OrientedNode node)
{
    if (node < CANDIDATE_COUNT)
        return cell_bit(candidate_cell(node));
    int segment = (node - CANDIDATE_COUNT) / DIGIT_COUNT;
    Cells cells = NO_CELLS;
    for (int i = 0; i < 3; i++)
        cells |= cell_bit(house_cell(pos, segment / 3, segment % 3 * 3 + i));
    return cells;
}

typedef struct {
    Constraint truth;
    Candidate left;
    OrientedNode right;
} OrientedLink;

typedef struct {
    int length;
    OrientedLink links[LONGEST_ORIENTED];
} OrientedChain;

/* One search for one target. It ends at once on a chain of length `enough` or less. */
typedef struct {
    Candidate target;
    int enough, longest;
} OrientedQuery;

typedef enum {
    ORIENTED_FOUND,    /* the shortest chain, or one that is short enough */
    ORIENTED_TOO_LONG, /* none within the length, but a longer one may exist */
    ORIENTED_NONE,
    ORIENTED_STOPPED /* the workspace has halted */
} OrientedResult;
