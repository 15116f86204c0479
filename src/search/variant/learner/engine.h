/* The inner state of the search that learns.
 *
 * A variable is a cell, or a group's choice among the sets of digits that it could hold. Each has a
 * set of values that only narrows as the search goes down, and every narrowing goes on the trail
 * with its reason. A conflict is traced back through those reasons to a clause, "one of these
 * variables takes one of these values", which prunes from then on. Clauses over sets of values say
 * "at most 4" or "this cage holds a 7" as briefly as "is 5", which suits sums.
 *
 * A reason is only a tag. It is spelt out when a conflict needs it, by which time the trail has
 * been undone to just before the narrowing. */
#pragma once

#include <stdlib.h>

#include "search/variant/learner/learner.h"
#include "search/variant/model.h"

typedef enum {
    BY_DECISION,
    BY_PEER, /* the index is the cell that took the digit */
    BY_ARC,  /* the others index the model's arrays, or the clauses */
    BY_ONLY_PLACE,
    BY_NO_PLACE,
    BY_OVERLAP,
    BY_SUM_LOW,
    BY_SUM_HIGH,
    BY_SUM_EXACT,
    BY_AUTOMATON,
    BY_CLAUSE
} Cause;

typedef struct {
    int index;
    uint16_t cause, digit; /* for an automaton, the digit is a place in it */
} Reason;

typedef struct {
    Values before, keep; /* the reason rules out all but `keep`, even what had already gone */
    Reason reason;
    int variable;
} Narrowing;

typedef struct {
    int variable;
    Values values;
} Literal;

/* The first two literals are watched. */
typedef struct {
    int first, count;
    int levels;  /* how many it spanned when learnt; the fewer, the more useful */
    int used_at; /* the last conflict that it had a part in */
} Clause;

typedef struct {
    Values values;
    int clause;
    Literal other; /* while this is sure to hold, the clause need not be looked at */
} Watch;

typedef struct {
    Watch *each;
    int count, capacity;
} Watches;

typedef struct {
    int trail_start;
    Literal decision;
    bool is_last; /* its opposite has been searched, or is not wanted */
} Branch;

struct Learner {
    Model model;
    Values *values, *root; /* now, and before the first decision */

    Narrowing *trail;
    Branch *branches;
    int trail_count, level;
    Narrowing conflict; /* the one that left its variable nothing */

    uint16_t *changed; /* a ring of the variables whose change has not been passed on */
    unsigned changed_head, changed_tail, changed_mask;
    bool *is_changed;
    uint64_t *due;    /* a bit for each of the model's constraints that must run again */
    uint8_t *reached; /* for each state of an automaton */

    Clause *clauses;
    Literal *literals;
    Watches *watches;
    int clause_count, clause_capacity, literal_count, literal_capacity, clause_allowance;
    int conflicts;
    bool out_of_memory;

    /* While a conflict is traced: the lost values that it rests on, and the variables with any. */
    Values *blamed, *lost_here;
    uint16_t *blamed_list;
    bool *is_listed;
    int blamed_count, open_count;
    Literal *learnt;

    float *activity, bump;
    Values *last_value;
};

static inline bool is_single(Values values)
{
    return !(values & (values - 1));
}

static inline Reason because(Cause cause, int index, int digit)
{
    return (Reason){index, (uint16_t)cause, (uint16_t)digit};
}

static inline void note_change(Learner *learner, int variable)
{
    learner->changed[learner->changed_tail & learner->changed_mask] = (uint16_t)variable;
    learner->changed_tail += !learner->is_changed[variable];
    learner->is_changed[variable] = true;
}

/* False on a conflict. */
static inline bool narrow(Learner *learner, int variable, Values keep, Reason reason)
{
    Values before = learner->values[variable];
    if (!(before & ~keep))
        return true;
    Narrowing narrowing = {before, keep, reason, variable};
    if (!(before & keep)) {
        learner->conflict = narrowing;
        return false;
    }
    learner->trail[learner->trail_count++] = narrowing;
    learner->values[variable] = before & keep;
    note_change(learner, variable);
    return true;
}

/* Says that what is being explained rests on the variable having lost these values. */
static inline void blame(Learner *learner, int variable, Values lost)
{
    lost &= learner->root[variable];
    if (!lost)
        return;
    Values here = learner->lost_here[variable];
    learner->open_count += (lost & here) && !(learner->blamed[variable] & here);
    learner->blamed[variable] |= lost;
    learner->blamed_list[learner->blamed_count] = (uint16_t)variable;
    learner->blamed_count += !learner->is_listed[variable];
    learner->is_listed[variable] = true;
}

/* Each of these is false on a conflict. */
bool propagate(Learner *learner);
bool propagate_clauses(Learner *learner, int variable);
bool propagate_sum(Learner *learner, int index);
bool propagate_automaton(Learner *learner, int index);

/* Each blames what made the narrowing take the values `lost`. */
void explain_narrowing(Learner *learner, const Narrowing *narrowing, Values lost);
void explain_sum(Learner *learner, const Narrowing *narrowing, Values lost);
void explain_automaton(Learner *learner, const Narrowing *narrowing, Values lost);

void undo_to_level(Learner *learner, int level);

/* Learns from the conflict, goes back as far as the clause allows but not below `floor`, and
 * applies it. False if the conflict lies at or below the floor; the level is then the conflict's.
 */
bool learn_from_conflict(Learner *learner, int floor);

int add_clause(Learner *learner, const Literal *literals, int count, int levels);
void thin_clauses(Learner *learner);
void forget_clauses(Learner *learner);
