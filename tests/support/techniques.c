#include "tests/support/techniques.h"

#include <stdlib.h>
#include <string.h>

#include "grid/puzzle.h"
#include "proof/proof.h"
#include "search/search.h"
#include "tests/support/positions.h"
#include "tests/support/unit.h"
#include "wording/wording.h"

enum {
    MOST_WORDS = 45
};

static int longest_sentence(const char *text)
{
    int longest = 0;
    for (int words = 1; *text; text++) {
        words = *text == '\n' ? 1 : *text == '.' ? 0 : words + (*text == ' ');
        longest = words > longest ? words : longest;
    }
    return longest;
}

/* Barker's notation takes a search of its own, so it is tried only on request. */
static Fault wording_fault(const Position *pos, const Step *step, bool barker)
{
    Text text = {0};
    write_sentence(&text, pos, step, ENGLISH);
    bool is_sentence = text.length > 20 && text.chars[text.length - 1] == '.';
    bool is_brief = longest_sentence(text.chars) <= MOST_WORDS;
    text_clear(&text);
    write_where(&text, pos, step, ENGLISH);
    for (Notation notation = 0; notation < NOTATION_COUNT; notation++)
        if (barker || notation != NOTATION_BARKER)
            write_notation(&text, pos, step, notation);
    bool one_line = !strchr(text_chars(&text), '\n');
    text_free(&text);
    return !is_sentence ? "is not worded as sentences"
           : !is_brief  ? "has a sentence that is too long"
           : !one_line  ? "is not written on one line"
                        : NULL;
}

static Fault solution_fault(const Position *pos, const Findings *found)
{
    Puzzle puzzle = puzzle_from_position(pos);
    int8_t solution[CELL_COUNT];
    if (search_solve(puzzle.allowed, solution) != NONET_UNIQUE)
        return NULL;
    Candidates true_ones = {0};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        candidates_add(&true_ones, candidate_at(cell, solution[cell]));
    bool agrees = candidates_within(&found->placed, &true_ones) &&
                  !candidates_meet(&found->eliminated, &true_ones);
    return agrees ? NULL : "contradicts the solution";
}

Findings findings_at(Technique technique, const Position *pos)
{
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    StepList steps = {0};
    technique_find(technique, pos, &work, WANT_ALL, &steps);
    Findings found = {.cut_short = work.cut_short};
    int count = steps.count;
    bool guesses = technique_info(technique)->assumes == ASSUME_GUESS;

    Fault fault = NULL;
    workspace_forget(&work);
    if (!technique_find(technique, pos, &work, WANT_FIRST, &steps) && count && !work.cut_short)
        fault = "finds steps, but no first one";
    for (int i = 0; i < steps.count && !fault; i++) {
        const Step *step = &steps.each[i];
        fault = guesses ? NULL : proof_check(pos, step);
        if (!fault)
            fault = wording_fault(pos, step, i == count && step->truths.count <= 8);
        if (i < count) {
            candidates_add_all(&found.placed, &step->place);
            candidates_add_all(&found.eliminated, &step->eliminate);
        } else if (!count && !found.cut_short) {
            fault = "finds a first step, but none when asked for all";
        }
    }
    if (!fault && !guesses)
        fault = solution_fault(pos, &found);
    step_list_free(&steps);
    workspace_free(&work);
    if (fault)
        fail_msg("%s %s at %s", technique_info(technique)->id, fault, line_of(pos).chars);
    return found;
}

Step example_step(Technique technique, Position *pos)
{
    *pos = position_of(technique_info(technique)->example);
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    StepList steps = {0};
    Step step = {0};
    if (technique_find(technique, pos, &work, WANT_FIRST, &steps))
        step = steps.each[--steps.count];
    else
        fail_msg("%s finds nothing at its example", technique_info(technique)->id);
    step_list_free(&steps);
    workspace_free(&work);
    return step;
}

bool technique_under_test(Technique technique)
{
    const char *list = getenv("NONET_TECHNIQUES");
    static TechniqueSet selected;
    static bool parsed;
    if (list && !parsed && techniques_select(&selected, list))
        fail_msg("NONET_TECHNIQUES holds an unknown name");
    parsed = true;
    return !list || selected.has[technique];
}

long test_setting(const char *name, long fallback)
{
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : fallback;
}

Technique climb_lowest_rungs(const Ladder *ladder, Position *pos, Workspace *work)
{
    StepList steps = {0};
    int highest = -1;
    while (!position_solved(pos) && ladder_next(ladder, pos, work, WANT_FIRST, &steps)) {
        int rung = ladder_place_of(ladder, steps.each[0].technique);
        highest = rung > highest ? rung : highest;
        step_apply(&steps.each[0], pos);
        step_list_truncate(&steps, 0);
    }
    step_list_free(&steps);
    workspace_forget(work);
    return highest < 0 ? NO_TECHNIQUE : ladder->rungs[highest];
}
