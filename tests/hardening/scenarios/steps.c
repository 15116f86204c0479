/* Finding, wording, building and checking steps. */
#include <stdio.h>
#include <string.h>

#include "tests/hardening/scenarios/scenario.h"
#include "tests/support/step_json.h"
#include "tests/support/unit.h"

typedef nonet_status Question(const nonet_puzzle *, const nonet_options *, nonet_steps **);

static const char *const notations[] = {"forum",    "yas",     "nice-loop",
                                        "berthier", "if-then", "barker"};

bool set_example(Stage *stage)
{
    const char *id = nonet_technique_id(stage->variant);
    if (!id)
        return false;
    stage->technique = id;
    stage_name(stage, id);
    stage_puzzle(stage, nonet_technique_info(id, NONET_TECHNIQUE_EXAMPLE));
    assert_int_equal(nonet_options_only(stage->options, id), NONET_OK);
    return true;
}

/* Finding every long chain takes up to a second, and allocates nothing that short ones do not. */
bool set_short_example(Stage *stage)
{
    assert_int_equal(nonet_options_set(stage->options, "max-length", "4"), NONET_OK);
    return set_example(stage);
}

static void find_example_step(Stage *stage)
{
    assert_int_equal(nonet_hint(stage->puzzle, stage->options, &stage->steps), NONET_OK);
    assert_int_equal(nonet_steps_count(stage->steps), 1);
}

void stage_step(Stage *stage)
{
    find_example_step(stage);
    stage->text = nonet_step_text(nonet_steps_get(stage->steps, 0), NONET_TEXT_JSON);
    assert_non_null(stage->document = json_loads(stage->text, 0, NULL));
}

bool set_example_step(Stage *stage)
{
    if (!set_example(stage))
        return false;
    stage_step(stage);
    return true;
}

bool set_notation(Stage *stage)
{
    const char *notation = notations[stage->variant % COUNT_OF(notations)];
    stage->variant /= COUNT_OF(notations);
    if (!set_example(stage))
        return false;
    stage_name(stage, notation);
    assert_int_equal(nonet_options_set(stage->options, "notation", notation), NONET_OK);
    find_example_step(stage);
    return true;
}

bool set_path(Stage *stage)
{
    static const char *const paths[][2] = {
        {"solved", EXPERT_PUZZLE},
        {"improper", OPEN_PUZZLE},
        {"a mistake", EASY_PUZZLE},
        {"templates",
         "9.6.....54......8...254....8.7..3..9.....6..21......7.2.3..89..6..2....3.5.9....."}};
    if (stage->variant == COUNT_OF(paths))
        return false;
    stage_name(stage, paths[stage->variant][0]);
    stage_puzzle(stage, paths[stage->variant][1]);
    if (stage->variant == 2)
        assert_int_equal(nonet_puzzle_enter(stage->puzzle, 0, 1), NONET_OK);

    /* A short path checks its steps again, and the checker of a template allocates. */
    if (stage->variant == 3)
        assert_int_equal(nonet_options_only(stage->options, "singles,template"), NONET_OK);
    return true;
}

/* The same puzzles, played for as long as singles will do. */
bool set_stalled_path(Stage *stage)
{
    if (!set_path(stage))
        return false;
    nonet_options *singles = nonet_options_new();
    nonet_steps *steps;
    assert_int_equal(nonet_options_only(singles, "singles"), NONET_OK);
    assert_int_equal(nonet_explain(stage->puzzle, singles, &steps), NONET_OK);
    for (size_t i = 0; i < nonet_steps_count(steps); i++)
        nonet_step_apply(nonet_steps_get(steps, i), stage->puzzle);
    nonet_steps_free(steps);
    nonet_options_free(singles);
    return true;
}

/* The steps are written out with no fault left to strike, since wording has its own scenarios. */
static void ask(Run *run, const Stage *stage, Question *question)
{
    nonet_steps *steps;
    if (!succeeds(run, question(stage->puzzle, stage->options, &steps))) {
        if (steps)
            complain(run, "a failed call gave steps");
        return;
    }
    if (run->lift_fault)
        run->lift_fault();
    note(run, "%zu steps: %s", nonet_steps_count(steps), nonet_steps_message(steps));
    take_text(run, nonet_steps_json(steps));
    nonet_steps_free(steps);
}

void find_first(Run *run, const Stage *stage)
{
    ask(run, stage, nonet_hint);
}

void find_all(Run *run, const Stage *stage)
{
    ask(run, stage, nonet_find_steps);
}

void explain(Run *run, const Stage *stage)
{
    ask(run, stage, nonet_explain);
}

void explain_short(Run *run, const Stage *stage)
{
    ask(run, stage, nonet_explain_short);
}

void find_digit(Run *run, const Stage *stage)
{
    ask(run, stage, nonet_hint_to_digit);
}

void word_step(Run *run, const Stage *stage)
{
    const nonet_step *step = nonet_steps_get(stage->steps, 0);
    for (nonet_text text = NONET_TEXT_TITLE; text <= NONET_TEXT_JSON; text++)
        if (!take_text(run, nonet_step_text(step, text)))
            return;
    if (take_text(run, nonet_step_grid(step, stage->variant % 2)))
        take_text(run, nonet_steps_json(stage->steps));
}

void notate_step(Run *run, const Stage *stage)
{
    take_text(run, nonet_step_text(nonet_steps_get(stage->steps, 0), NONET_TEXT_NOTATION));
}

static bool call_succeeds(void *run, nonet_status status)
{
    return succeeds(run, status);
}

static void use_built_step(Run *run, const nonet_step *step)
{
    /* It has no status to return, so it names a lack of memory as the fault. */
    const char *fault = nonet_step_verify(step);
    if (fault && strstr(fault, "memory")) {
        made(run, NULL);
        return;
    }
    note_text(run, fault ? fault : "proved");
    nonet_picture *picture = nonet_picture_new();
    if (made(run, picture) && !fault && succeeds(run, nonet_picture_draw_step(picture, step)))
        take_text(run, nonet_step_text(step, NONET_TEXT_OUTCOME));
    nonet_picture_free(picture);
}

void build_step(Run *run, const Stage *stage)
{
    nonet_step *step;
    if (!succeeds(run, nonet_step_new(stage->puzzle, stage->technique, stage->options, &step)))
        return;
    if (fill_step((StepFiller){step, call_succeeds, run}, stage->document))
        use_built_step(run, step);
    else
        nonet_step_verify(step); /* half a step must be safe to look at */
    nonet_step_free(step);
}

static const struct {
    const char *name, *truths, *links;
} diagrams[] = {
    {"a fish", "3c3 3c9", "3r5 3r7"},
    {"nothing follows", "3c3 3c9", ""},
    {"no truths", "", "3r5 3r7"},
};

bool set_logic(Stage *stage)
{
    if (stage->variant == COUNT_OF(diagrams))
        return false;
    stage_name(stage, diagrams[stage->variant].name);
    stage_puzzle(stage, ":0000:x:3.9.....1...7..3...1......8....93.2+7....+7+6.....725.6.92..6.7..."
                        "..59..1.6..4.8.7.+2:598:::");
    return true;
}

void work_out_logic(Run *run, const Stage *stage)
{
    nonet_logic *logic;
    if (!succeeds(run,
                  nonet_logic_new(stage->puzzle, diagrams[stage->variant].truths,
                                  diagrams[stage->variant].links, stage->options, &logic, NULL)))
        return;
    note(run, "%s %s", nonet_logic_summary(logic), nonet_logic_reason(logic));
    take_text(run, nonet_logic_json(logic));
    nonet_logic_free(logic);
}
