#include "techniques/shared/trial.h"

#include <assert.h>

#include "techniques/shared/trial_clues.h"

static void enrol(Trial *trial, Candidate candidate, unsigned flags)
{
    for (int slot = 0; slot < trial_slots(trial, candidate); slot++)
        trial->options[trial_constraint(trial, candidate, slot)] |=
            (Members)(trial_bit(trial, candidate, slot) | flags);
}

Trial trial_of(const Position *pos)
{
    Trial trial = {.open_cells = (uint16_t)cells_count(pos->open)};
#if GENERAL_BUILD
    trial.pos = pos;
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++)
        if (!grid_has_constraint(pos, constraint))
            trial.options[constraint] = TRIAL_FILLED;
#endif
    FOR_EACH_CANDIDATE (candidate, &pos->candidates)
        enrol(&trial, candidate, 0);
    FOR_EACH_CANDIDATE (candidate, &pos->placed)
        enrol(&trial, candidate, TRIAL_FILLED);
    return trial;
}

void trial_restrict(Trial *trial, const TruthSet *truths)
{
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++)
        trial->options[constraint] |= truths_has(truths, constraint) ? 0 : TRIAL_IGNORED;
}

int trial_list_undecided(const Trial *trial, uint16_t list[CANDIDATE_COUNT])
{
    int count = 0;
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (!trial_filled(trial, cell))
            FOR_EACH_DIGIT (digit, trial_options(trial, cell))
                list[count++] = (uint16_t)candidate_at(cell, digit);
    return count;
}

void trial_note_true(const Trial *restrict trial, Digits noted[restrict CELL_COUNT])
{
    /* The last cell stands apart so that the loop is a whole number of vectors. */
    const Cell last = CELL_COUNT - 1;
    for (Cell cell = 0; cell < last; cell++)
        noted[cell] |= (Digits)(trial_options(trial, cell) & -(unsigned)trial_filled(trial, cell));
    if (trial_filled(trial, last))
        noted[last] |= (Digits)trial_options(trial, last);
}

/* The agenda's end is passed by value to keep it in a register, and moves without a branch. */
static inline uint16_t *strike(Trial *trial, Candidate candidate, uint16_t *end)
{
#if GENERAL_BUILD
    if (trial->ties)
        trial->changed |= cell_bit(candidate_cell(candidate));
#endif
    int slots = trial_slots(trial, candidate);
#pragma GCC unroll 4
    for (int slot = 0; slot < slots; slot++) {
        Constraint constraint = trial_constraint(trial, candidate, slot);
        unsigned left = trial->options[constraint] ^ trial_bit(trial, candidate, slot);
        trial->options[constraint] = (Members)left;
        *end = (uint16_t)constraint;
        /* One member or none, and no flag. */
        end += !(left & (left - 1));
    }
    return end;
}

static inline uint16_t *fill(Trial *trial, Candidate candidate, uint16_t *end)
{
    assert(trial_undecided(trial, candidate));
    TrialRivals rivals = trial_rivals(trial, candidate);
    enrol(trial, candidate, TRIAL_FILLED);
    trial->open_cells--;
    trial->struck += (uint16_t)trial_count_rivals(&rivals);
    while (trial_has_rival(&rivals))
        end = strike(trial, trial_pop_rival(candidate, &rivals), end);
    return end;
}

void trial_strike(Trial *trial, Candidate candidate, Agenda *agenda)
{
    assert(trial_undecided(trial, candidate));
    trial->struck++;
    agenda->count = (int)(strike(trial, candidate, agenda->each + agenda->count) - agenda->each);
}

void trial_fill(Trial *trial, Candidate candidate, Agenda *agenda)
{
    agenda->count = (int)(fill(trial, candidate, agenda->each + agenda->count) - agenda->each);
}

void trial_survey(const Trial *trial, Agenda *agenda)
{
    int count = 0;
    for (Constraint constraint = 0; constraint < CONSTRAINT_COUNT; constraint++) {
        unsigned left = trial->options[constraint];
        agenda->each[count] = (uint16_t)constraint;
        count += !(left & (left - 1));
    }
    agenda->count = count;
}

static inline bool follow_agenda(Trial *trial, Agenda *agenda)
{
    uint16_t *end = agenda->each + agenda->count;
    for (const uint16_t *next = agenda->each; next < end; next++) {
        unsigned left = trial->options[*next];
        if (left & TRIAL_FILLED)
            continue;
        if (!left)
            return false;
        end = fill(trial, trial_member(trial, *next, bits_first(left)), end);
    }
    return true;
}

static bool follow(Trial *trial, Agenda *agenda)
{
    while (follow_agenda(trial, agenda)) {
        if (!trial_has_clues_due(trial))
            return true;
        agenda->count = 0;
        if (!trial_follow_clues(trial, agenda))
            break;
    }
    return false;
}

bool trial_follow_singles(Trial *trial)
{
    Agenda agenda;
    trial_survey(trial, &agenda);
    return follow(trial, &agenda);
}

bool trial_assume(Trial *trial, Candidate candidate)
{
    if (!trial_undecided(trial, candidate))
        return trial_allows(trial, candidate);
    Agenda agenda;
    agenda.count = 0;
    trial_fill(trial, candidate, &agenda);
    return follow(trial, &agenda);
}

bool trial_deny(Trial *trial, Candidate candidate)
{
    if (!trial_undecided(trial, candidate))
        return !trial_allows(trial, candidate);
    Agenda agenda;
    agenda.count = 0;
    trial_strike(trial, candidate, &agenda);
    return follow(trial, &agenda);
}
