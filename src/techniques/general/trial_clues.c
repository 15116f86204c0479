#include "techniques/shared/trial_clues.h"

#include "techniques/general/ties.h"

static void add_rival(TrialRivals *rivals, int first_to_compare, Candidate rival)
{
    for (int i = first_to_compare; i < rivals->count; i++)
        if (rivals->each[i] == rival)
            return;
    if (rivals->count < COUNT_OF(rivals->each))
        rivals->each[rivals->count++] = (uint16_t)rival;
}

TrialRivals trial_rivals(const Trial *trial, Candidate candidate)
{
    const Position *pos = trial->pos;
    Cell cell = candidate_cell(candidate);
    Digit digit = candidate_digit(candidate);
    TrialRivals rivals;
    rivals.next = rivals.count = 0;
    for (int slot = 0; slot < trial_slots(trial, candidate); slot++) {
        Constraint constraint = trial_constraint(trial, candidate, slot);
        unsigned unmet = slot ? trial_seat(trial, candidate, slot)->unmet : ~(1U << digit);
        FOR_EACH_BIT (index, trial_options(trial, constraint) & unmet)
            rivals.each[rivals.count++] = (uint16_t)trial_member(trial, constraint, index);
    }
    int by_houses = rivals.count;
    FOR_EACH_BOND (bond, pos, cell) {
        /* A sum's bond may forbid a digit that is true already. The sum itself will then break. */
        if (trial_filled(trial, bond->other))
            continue;
        bool share_a_house = houses_of(pos, cell) & houses_of(pos, bond->other);
        FOR_EACH_DIGIT (other, bond_rivals(pos, bond, digit) & trial_options(trial, bond->other))
            if (other != digit || !share_a_house)
                add_rival(&rivals, by_houses, candidate_at(bond->other, other));
    }
    return rivals;
}

bool trial_take_clues(Trial *trial, Workspace *work)
{
    Ties *ties = ties_at(trial->pos, work);
    trial->ties = ties && ties->count ? ties : NULL;
    trial->changed = trial->pos->open;
    return ties;
}

bool trial_follow_clues(Trial *trial, Agenda *agenda)
{
    Cells changed = trial->changed;
    trial->changed = NO_CELLS;
    for (Tie *tie = trial->ties->each; tie < trial->ties->each + trial->ties->count; tie++) {
        TieEffect effect;
        if (!cells_meet(tie->cells, changed) || !tie_has_effect(tie, trial, &effect))
            continue;
        if (effect.is_broken)
            return false;
        FOR_EACH_CANDIDATE (victim, &effect.victims)
            trial_strike(trial, victim, agenda);
    }
    return true;
}
