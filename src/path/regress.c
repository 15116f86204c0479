#include "path/regress.h"

#include "path/assess.h"
#include "proof/proof.h"
#include "search/search.h"

typedef struct {
    const Case *test;
    Workspace *work;
    bool unique_givens;
    Ruling ruling;

    /* Where there are several solutions, both hold every candidate. */
    Candidates may_be_true, may_be_false;
} Hearing;

static Deductions contradicting(const Hearing *hearing, const Deductions *deductions)
{
    Deductions wrong = *deductions;
    candidates_remove_all(&wrong.place, &hearing->may_be_true);
    candidates_remove_all(&wrong.eliminate, &hearing->may_be_false);
    return wrong;
}

static RulingKind check_the_case(Hearing *hearing)
{
    const Case *test = hearing->test;
    Puzzle puzzle = puzzle_from_position(&test->position);
    Assessment assessment = puzzle_assess(&puzzle);
    if (!assessment.solvable)
        return RULING_UNSOLVABLE;
    hearing->unique_givens = assessment.unique_givens;
    hearing->may_be_true = hearing->may_be_false = test->position.candidates;

    int8_t digits[CELL_COUNT];
    if (search_solve(puzzle.allowed, digits) == NONET_UNIQUE) {
        Candidates solution = {0};
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            candidates_add(&solution, candidate_at(cell, digits[cell]));
        if (!candidates_within(&test->solution, &solution))
            return RULING_WRONG_SOLUTION;
        candidates_keep(&hearing->may_be_true, &solution);
        candidates_remove_all(&hearing->may_be_false, &solution);
    }
    if (test->forbidden)
        return RULING_PASSED;
    hearing->ruling.deductions = contradicting(hearing, &test->outcome);
    return deductions_empty(&hearing->ruling.deductions) ? RULING_PASSED : RULING_WRONG_OUTCOME;
}

static bool is_forbidden(const Case *test, const Step *step)
{
    if (test->variant != NO_VARIANT && step->variant != test->variant)
        return false;
    return deductions_empty(&test->outcome) ||
           candidates_meet(&step->place, &test->outcome.place) ||
           candidates_meet(&step->eliminate, &test->outcome.eliminate);
}

static void judge_step(Hearing *hearing, const Step *step)
{
    Ruling *ruling = &hearing->ruling;
    ruling->deductions = (Deductions){step->place, step->eliminate};
    if (technique_info(step->technique)->assumes != ASSUME_GUESS) {
        Deductions wrong = contradicting(hearing, &ruling->deductions);
        ruling->fault = proof_check(&hearing->test->position, step);
        if (ruling->fault == proof_lacks_memory)
            work_out_of_memory(hearing->work);
        if (ruling->fault) {
            ruling->kind = RULING_UNPROVED;
            return;
        }
        if (!deductions_empty(&wrong)) {
            ruling->kind = RULING_FALSE;
            ruling->deductions = wrong;
            return;
        }
    }
    if (hearing->test->forbidden && is_forbidden(hearing->test, step))
        ruling->kind = RULING_FORBIDDEN;
}

/* Adds what a technique deduces. False if one of its steps settles the ruling. */
static bool run_technique(Hearing *hearing, Technique technique, Deductions *made)
{
    StepList steps = {0};
    technique_find(technique, &hearing->test->position, hearing->work, WANT_ALL, &steps);
    hearing->ruling.technique = technique;
    hearing->ruling.cut_short |= hearing->work->cut_short;
    for (int i = 0; i < steps.count && hearing->ruling.kind == RULING_PASSED; i++)
        judge_step(hearing, &steps.each[i]);
    deductions_gather(made, &steps);
    step_list_free(&steps);
    return hearing->ruling.kind == RULING_PASSED;
}

static bool covers_outcome(const Case *test, const Deductions *made)
{
    Deductions missed = deductions_missed(&test->position, &test->outcome, made);
    return !deductions_empty(made) && deductions_empty(&missed);
}

static void judge_techniques(Hearing *hearing)
{
    const Case *test = hearing->test;
    Ladder ladder = ladder_of(&test->techniques, hearing->unique_givens);
    Deductions made = {0};
    for (int i = 0; i < ladder.count; i++)
        if (!run_technique(hearing, ladder.rungs[i], &made) ||
            (!test->forbidden && covers_outcome(test, &made)))
            return;
    if (test->forbidden)
        return;
    bool held_back = ladder.count < ladder_of(&test->techniques, true).count;
    hearing->ruling.kind = held_back ? RULING_AMBIGUOUS : RULING_MISSED;
    hearing->ruling.deductions = deductions_missed(&test->position, &test->outcome, &made);
}

static void judge_relatives(Hearing *hearing)
{
    Ladder ladder = ladder_of(&hearing->test->relatives, hearing->unique_givens);
    for (int i = 0; i < ladder.count && hearing->ruling.kind == RULING_PASSED; i++) {
        Deductions made = {0};
        if (run_technique(hearing, ladder.rungs[i], &made) && covers_outcome(hearing->test, &made))
            hearing->ruling.kind = RULING_MATCHED;
    }
}

Ruling regress_judge(const Case *test, Workspace *work)
{
    Hearing hearing = {.test = test, .work = work, .ruling.technique = NO_TECHNIQUE};
    workspace_forget(work);
    hearing.ruling.kind = check_the_case(&hearing);
    if (hearing.ruling.kind == RULING_PASSED)
        judge_techniques(&hearing);
    if (!test->forbidden)
        judge_relatives(&hearing);
    return hearing.ruling;
}
