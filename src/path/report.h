/* The answers to "explain this", "give me a hint" and "what applies here". */
#pragma once

#include "path/assess.h"
#include "path/listing.h"

typedef enum {
    ASK_PATH,
    ASK_SHORT_PATH,
    ASK_HINT,
    ASK_NEXT_DIGIT,
    ASK_ALL_STEPS
} Question;

typedef struct {
    Puzzle puzzle;
    Question question;
    Assessment assessment;
    nonet_steps_state state;
    StepList steps;

    /* Of a short path. */
    int reading;
    bool shortest; /* and proved so */

    /* Of a list of all steps. */
    TechniqueSet cut_short;
    TechniqueSet left_out; /* chosen, but unsound here, classic only or not asked for by name */
    Prospect *prospects;   /* one for each step */
} Report;

/* The caller frees the report, and reads work->status to learn whether it is whole. */
void report_answer(Report *report, const Puzzle *puzzle, Question question, const Choice *choice,
                   Workspace *work);
void report_free(Report *report);

/* Whether each step follows on from the last, rather than all standing at the same position. */
static inline bool report_is_path(const Report *report)
{
    return report->question != ASK_ALL_STEPS;
}
