/* Where a trial keeps each candidate, from the geometry. shared/trial_layout.h describes these. A
 * candidate has a slot for its cell, and then one for each of its houses in order. */
#pragma once

static inline const Position *trial_position(const Trial *trial)
{
    return trial->pos;
}

static inline const Seat *trial_seat(const Trial *trial, Candidate candidate, int slot)
{
    return &trial->pos->geometry->seats[candidate_cell(candidate)][slot - 1];
}

static inline int trial_slots(const Trial *trial, Candidate candidate)
{
    return 1 + trial->pos->geometry->seat_count[candidate_cell(candidate)];
}

static inline Constraint trial_constraint(const Trial *trial, Candidate candidate, int slot)
{
    if (slot == 0)
        return cell_constraint(candidate_cell(candidate));
    return house_constraint(trial_seat(trial, candidate, slot)->house, candidate_digit(candidate));
}

static inline unsigned trial_bit(const Trial *trial, Candidate candidate, int slot)
{
    return 1U << (slot ? trial_seat(trial, candidate, slot)->index : candidate_digit(candidate));
}

static inline Candidate trial_member(const Trial *trial, Constraint constraint, int index)
{
    return constraint_member(trial->pos, constraint, index);
}

/* There is no quick test, so any members may lie in a segment. */
static inline unsigned trial_segment_holding(Constraint constraint, unsigned members)
{
    return members;
}

/* Those by houses come first, so a full list lacks only some that are by clues. */
typedef struct {
    int next, count;
    uint16_t each[LARGE_BUILD ? 512 : CANDIDATE_COUNT];
} TrialRivals;

TrialRivals trial_rivals(const Trial *trial, Candidate candidate);

static inline bool trial_has_rival(const TrialRivals *rivals)
{
    return rivals->next < rivals->count;
}

static inline int trial_count_rivals(const TrialRivals *rivals)
{
    return rivals->count - rivals->next;
}

static inline Candidate trial_pop_rival(Candidate candidate, TrialRivals *rivals)
{
    return rivals->each[rivals->next++];
}
