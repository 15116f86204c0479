#include "techniques/shared/trial.h"

#include <assert.h>

/* The tables, as constant expressions of a row, a column and a digit. */
#define BOX(r, c) ((r) / 3 * 3 + (c) / 3)
#define SPOT(r, c) ((r) % 3 * 3 + (c) % 3)
#define IN_HOUSE(house, d) (CELL_COUNT + (house)*9 + (d))
#define OTHERS(index) (uint64_t)(TRIAL_MEMBERS ^ 1 << (index))
#define OFF_BOTH_LINES(r, c) (uint64_t)(TRIAL_MEMBERS & ~(07 << (r) % 3 * 3 | 0111 << (c) % 3))
#define MEMBERSHIP(r, c, d)                                                                        \
    {                                                                                              \
        {(r)*9 + (c), IN_HOUSE(FIRST_ROW + (r), d), IN_HOUSE(FIRST_COLUMN + (c), d),               \
         IN_HOUSE(FIRST_BOX + BOX(r, c), d)},                                                      \
            {1 << (d), 1 << (c), 1 << (r), 1 << SPOT(r, c)},                                       \
            OTHERS(d) | OTHERS(c) << 16 | OTHERS(r) << 32 | OFF_BOTH_LINES(r, c) << 48             \
    }

#define OF_CELL(r, c, d) ((r)*81 + (c)*9 + (d))
#define OF_ROW(r, d, c) OF_CELL(r, c, d)
#define OF_COLUMN(c, d, r) OF_CELL(r, c, d)
#define OF_BOX(b, d, spot) OF_CELL(BOX(b, spot), SPOT(b, spot), d)

#define NINE(F, a, b)                                                                              \
    F(a, b, 0), F(a, b, 1), F(a, b, 2), F(a, b, 3), F(a, b, 4), F(a, b, 5), F(a, b, 6),            \
        F(a, b, 7), F(a, b, 8)
#define NINE_IN_BRACES(F, a, b)                                                                    \
    {                                                                                              \
        NINE(F, a, b)                                                                              \
    }
#define NINE_TIMES(G, F, a)                                                                        \
    G(F, a, 0), G(F, a, 1), G(F, a, 2), G(F, a, 3), G(F, a, 4), G(F, a, 5), G(F, a, 6),            \
        G(F, a, 7), G(F, a, 8)
#define CUBE(G, F)                                                                                 \
    NINE_TIMES(G, F, 0), NINE_TIMES(G, F, 1), NINE_TIMES(G, F, 2), NINE_TIMES(G, F, 3),            \
        NINE_TIMES(G, F, 4), NINE_TIMES(G, F, 5), NINE_TIMES(G, F, 6), NINE_TIMES(G, F, 7),        \
        NINE_TIMES(G, F, 8)

const Membership trial_memberships[CANDIDATE_COUNT] = {CUBE(NINE, MEMBERSHIP)};
const uint16_t trial_members[CONSTRAINT_COUNT][9] = {
    CUBE(NINE_IN_BRACES, OF_CELL), CUBE(NINE_IN_BRACES, OF_ROW), CUBE(NINE_IN_BRACES, OF_COLUMN),
    CUBE(NINE_IN_BRACES, OF_BOX)};

static void enrol(Trial *trial, Candidate candidate, unsigned flags)
{
    const Membership *membership = &trial_memberships[candidate];
    for (int i = 0; i < 4; i++)
        trial->options[membership->constraint[i]] |= (uint16_t)(membership->bit[i] | flags);
}

Trial trial_of(const Position *pos)
{
    Trial trial = {.open_cells = (uint16_t)cells_count(pos->open)};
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
    const Membership *membership = &trial_memberships[candidate];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        uint16_t constraint = membership->constraint[i];
        unsigned left = trial->options[constraint] ^ membership->bit[i];
        trial->options[constraint] = (uint16_t)left;
        *end = constraint;
        /* One member or none, and no flag. */
        end += !(left & (left - 1));
    }
    return end;
}

static inline uint16_t *fill(Trial *trial, Candidate candidate, uint16_t *end)
{
    assert(trial_undecided(trial, candidate));
    uint64_t rivals = trial_rivals(trial, candidate);
    enrol(trial, candidate, TRIAL_FILLED);
    trial->open_cells--;
    trial->struck += (uint16_t)__builtin_popcountll(rivals);
    while (rivals)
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

static bool follow(Trial *trial, Agenda *agenda)
{
    uint16_t *end = agenda->each + agenda->count;
    for (const uint16_t *next = agenda->each; next < end; next++) {
        unsigned left = trial->options[*next];
        if (left & TRIAL_FILLED)
            continue;
        if (!left)
            return false;
        end = fill(trial, trial_members[*next][bits_first(left)], end);
    }
    return true;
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
