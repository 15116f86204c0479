#include "path/regress.h"

#include <string.h>

#include "path/assess.h"
#include "proof/proof.h"
#include "search/search.h"
#include "techniques/shared/sets.h"

void deductions_gather(Deductions *deductions, const StepList *steps)
{
    for (int i = 0; i < steps->count; i++) {
        candidates_add_all(&deductions->place, &steps->each[i].place);
        candidates_add_all(&deductions->eliminate, &steps->each[i].eliminate);
    }
}

static bool lost_its_rivals(const Position *pos, const Candidates *left, Candidate candidate)
{
    CandidateConstraints constraints = constraints_of(candidate);
    for (int i = 0; i < COUNT_OF(constraints.each); i++) {
        Candidates members = constraint_candidates(constraints.each[i], left);
        if (candidates_count(&members) == 1 && candidates_has(&members, candidate) &&
            constraint_size(pos, constraints.each[i]) > 1)
            return true;
    }
    return false;
}

Deductions deductions_missed(const Position *pos, const Deductions *wanted, const Deductions *made)
{
    Candidates left = pos->candidates;
    candidates_remove_all(&left, &made->eliminate);
    remove_rivals_of(&left, &made->place);
    Deductions missed = {.eliminate = wanted->eliminate};
    candidates_keep(&missed.eliminate, &left);
    FOR_EACH_CANDIDATE (candidate, &wanted->place)
        if (!candidates_has(&made->place, candidate) && !lost_its_rivals(pos, &left, candidate))
            candidates_add(&missed.place, candidate);
    return missed;
}

typedef struct {
    const Case *test;
    Workspace *work;
    bool unique_givens;
    Candidates may_be_true,
        may_be_false; /* both are all candidates if there are several solutions */
    Ruling ruling;
} Trial;

static Deductions contradicting(const Trial *trial, const Deductions *deductions)
{
    Deductions wrong = *deductions;
    candidates_remove_all(&wrong.place, &trial->may_be_true);
    candidates_remove_all(&wrong.eliminate, &trial->may_be_false);
    return wrong;
}

static RulingKind check_the_case(Trial *trial)
{
    const Case *test = trial->test;
    Puzzle puzzle = puzzle_from_position(&test->position);
    Assessment assessment = puzzle_assess(&puzzle);
    if (!assessment.solvable)
        return RULING_UNSOLVABLE;
    trial->unique_givens = assessment.unique_givens;
    trial->may_be_true = trial->may_be_false = test->position.candidates;

    int8_t digits[CELL_COUNT];
    if (search_solve(puzzle.allowed, digits) == NONET_UNIQUE) {
        Candidates solution = {0};
        for (Cell cell = 0; cell < CELL_COUNT; cell++)
            candidates_add(&solution, candidate_at(cell, digits[cell]));
        if (!candidates_within(&test->solution, &solution))
            return RULING_WRONG_SOLUTION;
        candidates_keep(&trial->may_be_true, &solution);
        candidates_remove_all(&trial->may_be_false, &solution);
    }
    if (test->forbidden)
        return RULING_PASSED;
    trial->ruling.deductions = contradicting(trial, &test->outcome);
    return deductions_empty(&trial->ruling.deductions) ? RULING_PASSED : RULING_WRONG_OUTCOME;
}

static bool is_forbidden(const Case *test, const Step *step)
{
    if (test->variant && (!step->variant || strcmp(step->variant, test->variant) != 0))
        return false;
    return deductions_empty(&test->outcome) ||
           candidates_meet(&step->place, &test->outcome.place) ||
           candidates_meet(&step->eliminate, &test->outcome.eliminate);
}

static void judge_step(Trial *trial, const Step *step)
{
    Ruling *ruling = &trial->ruling;
    ruling->deductions = (Deductions){step->place, step->eliminate};
    if (technique_info(step->technique)->assumes != ASSUME_GUESS) {
        Deductions wrong = contradicting(trial, &ruling->deductions);
        ruling->fault = proof_check(&trial->test->position, step);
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
    if (trial->test->forbidden && is_forbidden(trial->test, step))
        ruling->kind = RULING_FORBIDDEN;
}

/* Adds what a technique deduces. False if one of its steps settles the ruling. */
static bool run_technique(Trial *trial, Technique technique, Deductions *made)
{
    StepList steps = {0};
    technique_find(technique, &trial->test->position, trial->work, WANT_ALL, &steps);
    trial->ruling.technique = technique;
    trial->ruling.cut_short |= trial->work->cut_short;
    for (int i = 0; i < steps.count && trial->ruling.kind == RULING_PASSED; i++)
        judge_step(trial, &steps.each[i]);
    deductions_gather(made, &steps);
    step_list_free(&steps);
    return trial->ruling.kind == RULING_PASSED;
}

static bool covers_outcome(const Case *test, const Deductions *made)
{
    Deductions missed = deductions_missed(&test->position, &test->outcome, made);
    return !deductions_empty(made) && deductions_empty(&missed);
}

static void judge_techniques(Trial *trial)
{
    const Case *test = trial->test;
    Ladder ladder = ladder_of(&test->techniques, trial->unique_givens);
    Deductions made = {0};
    for (int i = 0; i < ladder.count; i++)
        if (!run_technique(trial, ladder.rungs[i], &made) ||
            (!test->forbidden && covers_outcome(test, &made)))
            return;
    if (test->forbidden)
        return;
    bool held_back = ladder.count < ladder_of(&test->techniques, true).count;
    trial->ruling.kind = held_back ? RULING_AMBIGUOUS : RULING_MISSED;
    trial->ruling.deductions = deductions_missed(&test->position, &test->outcome, &made);
}

static void judge_relatives(Trial *trial)
{
    Ladder ladder = ladder_of(&trial->test->relatives, trial->unique_givens);
    for (int i = 0; i < ladder.count && trial->ruling.kind == RULING_PASSED; i++) {
        Deductions made = {0};
        if (run_technique(trial, ladder.rungs[i], &made) && covers_outcome(trial->test, &made))
            trial->ruling.kind = RULING_MATCHED;
    }
}

Ruling regress_judge(const Case *test, Workspace *work)
{
    Trial trial = {.test = test, .work = work, .ruling.technique = NO_TECHNIQUE};
    workspace_forget(work);
    trial.ruling.kind = check_the_case(&trial);
    if (trial.ruling.kind == RULING_PASSED)
        judge_techniques(&trial);
    if (!test->forbidden)
        judge_relatives(&trial);
    return trial.ruling;
}
