#include "techniques/shared/trial_clues.h"

#include "techniques/general/fillings.h"

enum {
    CASES_A_CLUE = 2000
};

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
    FOR_EACH_BOND(bond, pos, cell)
    {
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

/* A clue's open cells are the truths of what it rules out, so the trial must demand them all. */
static bool is_due(const Trial *trial, int clue, Cells changed)
{
    const ClueReach *reach = &trial->pos->geometry->clues[clue];
    if (!reach->is_wide || !cells_meet(reach->cells, changed))
        return false;
    FOR_EACH_CELL (cell, reach->cells & trial->pos->open)
        if (trial->options[cell] & TRIAL_IGNORED)
            return false;
    return true;
}

static bool has_effect(const Trial *trial, int clue, ClueEffect *effect)
{
    Fillings fillings;
    fillings_start(&fillings, trial->pos, clue, CASES_A_CLUE);
    for (int i = 0; i < fillings.count; i++)
        fillings.options[i] = (Digits)trial_options(trial, fillings.cells[i]);
    effect->clue = clue;
    effect->is_broken = !fillings_find_unused(&fillings, &effect->victims);
    return effect->is_broken || !candidates_empty(&effect->victims);
}

bool trial_follow_clues(Trial *trial, Agenda *agenda)
{
    Cells changed = trial->changed;
    trial->changed = NO_CELLS;
    for (int clue = 0; clue < rules_of_grid(trial->pos)->clue_count; clue++) {
        ClueEffect effect;
        if (!is_due(trial, clue, changed) || !has_effect(trial, clue, &effect))
            continue;
        if (effect.is_broken)
            return false;
        FOR_EACH_CANDIDATE (victim, &effect.victims)
            trial_strike(trial, victim, agenda);
    }
    return true;
}

bool trial_find_clue(Trial *trial, ClueEffect *effect)
{
    Cells still_due = NO_CELLS;
    int fewest = CELL_COUNT + 1;
    for (int clue = 0; trial->follows_clues && clue < rules_of_grid(trial->pos)->clue_count;
         clue++) {
        ClueEffect own;
        if (!is_due(trial, clue, trial->changed) || !has_effect(trial, clue, &own))
            continue;
        Cells cells = clue_cells(trial->pos, clue);
        int size = own.is_broken ? 0 : cells_count(cells & trial->pos->open);
        still_due |= cells & trial->changed;
        if (size < fewest) {
            fewest = size;
            *effect = own;
        }
    }
    trial->changed = still_due;
    return fewest <= CELL_COUNT;
}
