/* A position in the form that makes singles cheapest to follow: for each constraint, which of its
 * nine members are left. A trial is copied to try something, and the copy is thrown away. */
#pragma once

#include "grid/position.h"

/* Each flag is two bits wide, so a flagged constraint never seems to have one member or none. */
enum {
    TRIAL_MEMBERS = 0x1FF,
    TRIAL_FILLED = 3 << 9,  /* its one member is true */
    TRIAL_IGNORED = 3 << 11 /* it still links its members, but need not be filled */
};

typedef struct {
    _Alignas(Cells) uint16_t options[CONSTRAINT_COUNT];
    uint16_t open_cells;
    uint16_t struck; /* how many candidates it has lost */
} Trial;

/* A candidate's four constraints, and its bit in each. */
typedef struct {
    uint16_t constraint[4], bit[4];
    uint64_t rivals; /* sixteen bits for each constraint; no rival is there twice */
} Membership;

extern const Membership trial_memberships[CANDIDATE_COUNT];
extern const uint16_t trial_members[CONSTRAINT_COUNT][9];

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
    return trial->options[trial_memberships[candidate].constraint[0]] &
           trial_memberships[candidate].bit[0];
}

static inline bool trial_holds(const Trial *trial, Candidate candidate)
{
    return trial_allows(trial, candidate) && trial_filled(trial, candidate_cell(candidate));
}

static inline bool trial_undecided(const Trial *trial, Candidate candidate)
{
    return trial_allows(trial, candidate) && !trial_filled(trial, candidate_cell(candidate));
}

/* The segment that holds these members of a house's constraint, as members too, or 0. A segment
 * is three neighbouring members, or every third member of a box. */
static inline unsigned trial_segment_holding(Constraint constraint, unsigned members)
{
    unsigned first = (unsigned)bits_first(members);
    unsigned across = 07U << first / 3 * 3;
    unsigned down = constraint >= house_constraint(FIRST_BOX, 0) ? 0111U << first % 3 : 0;
    return !(members & ~across) ? across : !(members & ~down) ? down : 0;
}

/* Lists the undecided candidates, and returns how many there are. */
int trial_list_undecided(const Trial *trial, uint16_t list[CANDIDATE_COUNT]);

/* Adds each filled cell's digit to that cell's set. */
void trial_note_true(const Trial *trial, Digits noted[CELL_COUNT]);

static inline bool trial_noted(const Digits noted[CELL_COUNT], Candidate candidate)
{
    return noted[trial_memberships[candidate].constraint[0]] & trial_memberships[candidate].bit[0];
}

/* The rivals that a candidate has left, to be taken one by one with trial_pop_rival. */
static inline uint64_t trial_rivals(const Trial *trial, Candidate candidate)
{
    const Membership *membership = &trial_memberships[candidate];
    uint64_t left = 0;
    for (int i = 0; i < 4; i++)
        left |= (uint64_t)trial->options[membership->constraint[i]] << 16 * i;
    return left & membership->rivals;
}

static inline Candidate trial_pop_rival(Candidate candidate, uint64_t *rivals)
{
    unsigned bit = (unsigned)__builtin_ctzll(*rivals);
    *rivals &= *rivals - 1;
    return trial_members[trial_memberships[candidate].constraint[bit / 16]][bit % 16];
}

/* Single moves on an undecided candidate. What they leave to be followed goes on the agenda. */
void trial_strike(Trial *trial, Candidate candidate, Agenda *agenda);
void trial_fill(Trial *trial, Candidate candidate, Agenda *agenda);

/* Starts an agenda with every constraint that has one member or none. */
void trial_survey(const Trial *trial, Agenda *agenda);

/* These follow singles to the end. Each returns false at a contradiction, and the trial is then of
 * no more use. The last two see only the singles that their own move makes. */
bool trial_follow_singles(Trial *trial);
bool trial_assume(Trial *trial, Candidate candidate);
bool trial_deny(Trial *trial, Candidate candidate);
