#include "techniques/exotic/cascade.h"

#include <assert.h>

#include "techniques/shared/parts.h"

enum {
    ASSUMPTION = -1 /* in place of an event */
};

static Candidates members_of(const Cascade *cascade, int truth, const Candidates *among)
{
    return truth == GUARDIAN_TRUTH ? candidates_both(cascade->guardians, among)
                                   : constraint_candidates(truth, among);
}

static void draw_from(Cascade *cascade, int truth, const Candidates *before)
{
    Candidates left = members_of(cascade, truth, before);
    if (candidates_empty(&left)) {
        if (cascade->emptied == NO_CONSTRAINT)
            cascade->emptied = truth;
        return;
    }
    Candidates struck = rivals_of_all(&left);
    candidates_keep(&struck, &cascade->live);
    if (candidates_empty(&struck))
        return;
    assert(cascade->event_count < CANDIDATE_COUNT);
    FOR_EACH_CANDIDATE (candidate, &struck)
        cascade->struck_by[candidate] = (int16_t)cascade->event_count;
    cascade->events[cascade->event_count].truth = (int16_t)truth;
    cascade->events[cascade->event_count++].round = (int16_t)cascade->rounds;
    candidates_remove_all(&cascade->live, &struck);
}

/* Only the truths that lost a member in the last round can give anything new. Singles go first, so
 * that they, rather than groups, get the credit. */
static void run_round(Cascade *cascade, const Candidates *lost)
{
    Candidates before = cascade->live;
    if (cascade->guardians && candidates_meet(lost, cascade->guardians))
        draw_from(cascade, GUARDIAN_TRUTH, &before);
    FOR_EACH_CELL (cell, candidates_cells(lost))
        if (bits_count(candidates_digits(&before, cell_bit(cell))) < 2)
            draw_from(cascade, cell_constraint(cell), &before);
    for (int groups = 0; groups < 2; groups++) {
        for (Digit digit = 0; digit < DIGIT_COUNT; digit++) {
            FOR_EACH_HOUSE (house, houses_meeting(lost->with[digit])) {
                Cells left = before.with[digit] & house_cells(house);
                int count = cells_count(left);
                if (groups ? count > 1 && houses_locking(house, left) : count < 2)
                    draw_from(cascade, house_constraint(house, digit), &before);
            }
        }
    }
}

void cascade_from(Cascade *cascade, const Position *pos, Candidate assumed,
                  const Candidates *guardians, int most_rounds)
{
    Candidates lost = open_rivals(pos, assumed);
    cascade->pos = pos;
    cascade->guardians = guardians;
    cascade->assumed = assumed;
    cascade->live = candidates_except(&pos->candidates, &lost);
    cascade->emptied = NO_CONSTRAINT;
    cascade->event_count = cascade->rounds = 0;
    FOR_EACH_CANDIDATE (candidate, &lost)
        cascade->struck_by[candidate] = ASSUMPTION;

    while (cascade->rounds < most_rounds && cascade->emptied == NO_CONSTRAINT &&
           !candidates_empty(&lost)) {
        Candidates before = cascade->live;
        cascade->rounds++;
        run_round(cascade, &lost);
        lost = candidates_except(&before, &cascade->live);
    }
}

static int round_struck(const Cascade *cascade, Candidate candidate)
{
    int event = cascade->struck_by[candidate];
    return event == ASSUMPTION ? 0 : cascade->events[event].round;
}

static bool is_struck_before(const Cascade *cascade, Candidate candidate, int round)
{
    return !candidates_has(&cascade->live, candidate) && round_struck(cascade, candidate) < round;
}

static void need_reason(const Cascade *cascade, Candidate struck, bool *needed);

static void need_reasons(const Cascade *cascade, int truth, int round, bool *needed)
{
    Candidates members = members_of(cascade, truth, &cascade->pos->candidates);
    FOR_EACH_CANDIDATE (member, &members)
        if (is_struck_before(cascade, member, round))
            need_reason(cascade, member, needed);
}

static void need_reason(const Cascade *cascade, Candidate struck, bool *needed)
{
    int event = cascade->struck_by[struck];
    if (event == ASSUMPTION || needed[event])
        return;
    needed[event] = true;
    need_reasons(cascade, cascade->events[event].truth, cascade->events[event].round, needed);
}

static void add_truth(Step *step, int truth)
{
    if (truth != GUARDIAN_TRUTH)
        step_write_truth(step, truth);
}

void cascade_write(const Cascade *cascade, Candidate target, Step *step)
{
    bool needed[CANDIDATE_COUNT] = {0};
    if (cascade->emptied != NO_CONSTRAINT)
        need_reasons(cascade, cascade->emptied, cascade->rounds, needed);
    else
        need_reason(cascade, target, needed);

    step_write_item(step, ROLE_ASSUME_TRUE, ITEM_CANDIDATE, cascade->assumed);
    for (int event = 0; event < cascade->event_count; event++) {
        if (!needed[event])
            continue;
        witness_begin(&step->witness, ROLE_TRUE, 0);
        Candidates members =
            members_of(cascade, cascade->events[event].truth, &cascade->pos->candidates);
        FOR_EACH_CANDIDATE (member, &members)
            if (!is_struck_before(cascade, member, cascade->events[event].round))
                witness_add(&step->witness, ITEM_CANDIDATE, member);
        add_truth(step, cascade->events[event].truth);
    }
    if (cascade->emptied != NO_CONSTRAINT) {
        witness_begin(&step->witness, ROLE_CONTRADICTION, 0);
        add_truth(step, cascade->emptied);
    }
}
