/* Where a classic trial keeps each candidate, from tables. A candidate has a slot for each of its
 * constraints: its cell, row, column and box. Only trial.h includes it, and general/trial_layout.h
 * offers the same. */
#pragma once

typedef struct {
    uint16_t constraint[4], bit[4];
    uint64_t rivals; /* sixteen bits for each constraint; no rival is there twice */
} Membership;

extern const Membership trial_memberships[CANDIDATE_COUNT];
extern const uint16_t trial_members[CONSTRAINT_COUNT][9];

static inline const Position *trial_position(const Trial *trial)
{
    return CLASSIC;
}

static inline int trial_slots(const Trial *trial, Candidate candidate)
{
    return 4;
}

/* For slot 0, these two need no trial. */
static inline Constraint trial_constraint(const Trial *trial, Candidate candidate, int slot)
{
    return trial_memberships[candidate].constraint[slot];
}

static inline unsigned trial_bit(const Trial *trial, Candidate candidate, int slot)
{
    return trial_memberships[candidate].bit[slot];
}

static inline Candidate trial_member(const Trial *trial, Constraint constraint, int index)
{
    return trial_members[constraint][index];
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

/* The rivals that a candidate has left, to be taken one by one with trial_pop_rival. */
typedef uint64_t TrialRivals;

static inline TrialRivals trial_rivals(const Trial *trial, Candidate candidate)
{
    const Membership *membership = &trial_memberships[candidate];
    uint64_t left = 0;
    for (int i = 0; i < 4; i++)
        left |= (uint64_t)trial->options[membership->constraint[i]] << 16 * i;
    return left & membership->rivals;
}

static inline bool trial_has_rival(const TrialRivals *rivals)
{
    return *rivals;
}

static inline int trial_count_rivals(const TrialRivals *rivals)
{
    return __builtin_popcountll(*rivals);
}

static inline Candidate trial_pop_rival(Candidate candidate, TrialRivals *rivals)
{
    unsigned bit = (unsigned)__builtin_ctzll(*rivals);
    *rivals &= *rivals - 1;
    return trial_members[trial_memberships[candidate].constraint[bit / 16]][bit % 16];
}
