/* What one assumption leads to, round by round, under one inference: when what is left of a truth
 * has common rivals, those are false. That covers singles and groups. Unlike a Trial, it can also
 * take a pattern's guardians as a truth, though they are never a link. */
#pragma once

#include "step/step.h"

enum {
    GUARDIAN_TRUTH = CONSTRAINT_COUNT
};

typedef struct {
    const Position *pos;
    const Candidates *guardians; /* NULL unless they count as a truth */
    Candidate assumed;
    Candidates live;
    int rounds;
    int emptied; /* a constraint or GUARDIAN_TRUTH, or else NO_CONSTRAINT */

    /* An event is a truth that struck something out, so there are no more than candidates. */
    struct {
        int16_t truth, round;
    } events[CANDIDATE_COUNT];
    int event_count;
    int16_t struck_by[CANDIDATE_COUNT];
} Cascade;

/* Each round draws all that follows at once from the rounds before. It ends at an empty truth. */
void cascade_from(Cascade *cascade, const Position *pos, Candidate assumed,
                  const Candidates *guardians, int most_rounds);

/* Writes the events that lead to the contradiction if there is one, or else to the target. */
void cascade_write(const Cascade *cascade, Candidate target, Step *step);
