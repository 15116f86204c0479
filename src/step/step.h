/* One application of a technique: what it deduces, and the proof. */
#pragma once

#include "grid/position.h"
#include "step/catalogue.h"
#include "step/clue_set.h"
#include "step/variant.h"
#include "step/witness.h"

typedef struct {
    Technique technique;
    NamedForm variant;

    /* Placing a candidate removes its rivals without listing them. */
    Candidates place, eliminate;

    /* With any one deduction denied, the truths cannot all be filled. */
    ConstraintList truths;

    /* A finder may leave these empty. Read them through step_links. */
    ConstraintList links;

    Cells cells; /* a uniqueness step's pattern */
    Witness witness;

#if GENERAL_BUILD
    /* The clues that its proof may use. A finder that cites none gets all that make rivals among
     * its truths and deductions, and a report keeps only those that are needed. */
    ClueSet clues;
#endif
} Step;

typedef struct {
    Step *each;
    int count, capacity;
} StepList;

bool constraint_list_has(const ConstraintList *list, Constraint constraint);
void constraint_list_add(ConstraintList *list, Constraint constraint);
void constraint_list_add_cells(ConstraintList *list, Cells cells);
void constraint_list_add_houses(ConstraintList *list, Houses houses, Digits digits);

ConstraintList part_constraints(const Witness *witness, const Part *part);

/* Those of the first part with this role, and the houses of those that are not cells. */
ConstraintList witness_constraints(const Witness *witness, Role role);
Houses witness_constraint_houses(const Witness *witness, Role role);

/* Empties a step that is {0} or in use, and keeps its memory. */
void step_reset(Step *step, Technique technique);
void step_free(Step *step);

static inline void step_place(Step *step, Candidate candidate)
{
    candidates_add(&step->place, candidate);
}

static inline void step_eliminate(Step *step, Digit digit, Cells cells)
{
    step->eliminate.with[digit] |= cells;
}

static inline void step_eliminate_digits(Step *step, Digits digits, Cells cells)
{
    FOR_EACH_DIGIT (digit, digits)
        step_eliminate(step, digit, cells);
}

static inline void step_add_truth(Step *step, Constraint truth)
{
    constraint_list_add(&step->truths, truth);
}

static inline void step_add_link(Step *step, Constraint link)
{
    constraint_list_add(&step->links, link);
}

void step_add_cell_truths(Step *step, Cells cells);
void step_add_house_truths(Step *step, Houses houses, Digits digits);
void step_add_house_links(Step *step, Houses houses, Digits digits);

#if GENERAL_BUILD
static inline void step_cite(Step *step, int clue)
{
    clue_set_add(&step->clues, clue);
}

static inline bool step_cites_any(const Step *step)
{
    return clue_set_next(&step->clues, 0) != NO_CLUE;
}

/* Cites each clue that makes rivals of two candidates of its truths and eliminations, unless a
 * house does that too. */
void step_cite_rivalries(Step *step, const Position *pos);
#else
#define step_cites_any(step) false
#define step_cite_rivalries(step, pos) ((void)0)
#endif

/* The open candidates of its truths. */
Candidates step_truth_candidates(const Step *step, const Position *pos);

/* The links that it names, or else every constraint in which its truths and deductions meet. */
ConstraintList step_links(const Step *step, const Position *pos);

/* Drops the deductions that are not open candidates. False if that leaves none. */
bool step_keep_open(Step *step, const Position *pos);

void step_apply(const Step *step, Position *pos);

/* Moves a step to the end of a list, leaving it empty. False when memory runs out. */
bool step_list_take(StepList *list, Step *step);
void step_list_truncate(StepList *list, int count);
void step_list_free(StepList *list);
