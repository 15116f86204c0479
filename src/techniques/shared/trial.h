/* A position in the form that makes singles cheapest to follow: for each constraint, which of its
 * members are left. A trial is copied to try something, and the copy is thrown away. */
#pragma once

#include <stddef.h>

#include "grid/position.h"

/* Each flag is two bits wide, so a flagged constraint never seems to have one member or none. */
enum {
    TRIAL_MEMBERS = ALL_MEMBERS,
    TRIAL_FILLED = 3 << HOUSE_SIZE,       /* its one member is true, or the grid lacks it */
    TRIAL_IGNORED = 3 << (HOUSE_SIZE + 2) /* it still links its members, but need not be filled */
};

typedef struct {
    _Alignas(Cells) Members options[CONSTRAINT_COUNT];
    uint16_t open_cells;
    uint16_t struck; /* how many candidates it has lost */
#if GENERAL_BUILD
    const Position *pos; /* that it started from */
    struct Ties *ties;   /* NULL where clues make rivals and do no more */
    Cells changed;       /* since their ties were last examined */
#endif
} Trial;

#if GENERAL_BUILD
#include "techniques/general/trial_layout.h"
#else
#include "techniques/shared/trial_layout.h"
#endif

/* Constraints that have come down to one member or none. Each can enter once in either state. */
typedef struct {
    uint16_t each[2 * CONSTRAINT_COUNT + 1];
    int count;
} Agenda;

typedef struct {
    uint64_t words[(CONSTRAINT_COUNT + 63) / 64];
} TruthSet;

static inline bool truths_has(const TruthSet *set, Constraint truth)
{
    return set->words[truth / 64] >> truth % 64 & 1;
}

static inline void truths_add(TruthSet *set, Constraint truth)
{
    set->words[truth / 64] |= (uint64_t)1 << truth % 64;
}

static inline void truths_add_all(TruthSet *set, const TruthSet *more)
{
    for (int i = 0; i < COUNT_OF(set->words); i++)
        set->words[i] |= more->words[i];
}

static inline int truths_count(const TruthSet *set)
{
    int count = 0;
    for (int i = 0; i < COUNT_OF(set->words); i++)
        count += __builtin_popcountll(set->words[i]);
    return count;
}

/* The position as it stands, with any singles still to be followed. */
Trial trial_of(const Position *pos);

static inline void trial_ignore(Trial *trial, Constraint constraint)
{
    trial->options[constraint] |= TRIAL_IGNORED;
}

/* Ignores every constraint but these. */
void trial_restrict(Trial *trial, const TruthSet *truths);

static inline unsigned trial_options(const Trial *trial, Constraint constraint)
{
    return trial->options[constraint] & TRIAL_MEMBERS;
}

static inline bool trial_filled(const Trial *trial, Constraint constraint)
{
    return trial->options[constraint] & TRIAL_FILLED;
}

/* Whether it must still be filled. */
static inline bool trial_demands(const Trial *trial, Constraint constraint)
{
    return trial->options[constraint] <= TRIAL_MEMBERS;
}

/* A true candidate is still allowed. */
static inline bool trial_allows(const Trial *trial, Candidate candidate)
{
    return trial->options[trial_constraint(trial, candidate, 0)] & trial_bit(trial, candidate, 0);
}

static inline bool trial_holds(const Trial *trial, Candidate candidate)
{
    return trial_allows(trial, candidate) && trial_filled(trial, candidate_cell(candidate));
}

static inline bool trial_undecided(const Trial *trial, Candidate candidate)
{
    return trial_allows(trial, candidate) && !trial_filled(trial, candidate_cell(candidate));
}

/* Lists the undecided candidates, and returns how many there are. */
int trial_list_undecided(const Trial *trial, uint16_t list[CANDIDATE_COUNT]);

/* Adds each filled cell's digit to that cell's set. */
void trial_note_true(const Trial *trial, Digits noted[CELL_COUNT]);

static inline bool trial_noted(const Digits noted[CELL_COUNT], Candidate candidate)
{
    return noted[trial_constraint(NULL, candidate, 0)] & trial_bit(NULL, candidate, 0);
}

/* Single moves on an undecided candidate. What they leave to be followed goes on the agenda. */
void trial_strike(Trial *trial, Candidate candidate, Agenda *agenda);
void trial_fill(Trial *trial, Candidate candidate, Agenda *agenda);

/* Starts an agenda with every constraint that has one member or none. */
void trial_survey(const Trial *trial, Agenda *agenda);

/* These follow singles, and any ties, to the end. Each returns false at a contradiction, and
 * the trial is then of no more use. The last two see only the singles that their own move makes. */
bool trial_follow_singles(Trial *trial);
bool trial_assume(Trial *trial, Candidate candidate);
bool trial_deny(Trial *trial, Candidate candidate);
