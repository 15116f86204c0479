#include "tests/hardening/scenarios/scenario.h"

#include <stdio.h>
#include <string.h>

#include "tests/support/unit.h"

static const Scenario scenarios[] = {
    {"small calls", set_once, use_small_calls},
    {"write", set_format, write_puzzle},
    {"read what was written", set_written, read_lines},
    {"read", set_input, read_lines},
    {"parse", set_input, parse_text},
    {"read a document", set_document, read_document},
    {"hint", set_example, find_first},
    {"find all", set_short_example, find_all, .costly = true},
    {"word", set_example_step, word_step},
    {"notation", set_notation, notate_step},
    {"build", set_example_step, build_step},
    {"explain", set_path, explain},
    {"explain shortly", set_path, explain_short},
    {"hint to a digit", set_stalled_path, find_digit},
    {"variant hint", set_variant_example, find_first, .costly = true},
    {"variant word", set_variant_step, word_step, .costly = true},
    {"variant build", set_variant_step, build_step, .costly = true},
    {"variant explain", set_variant_path, explain, .costly = true},
    {"logic", set_logic, work_out_logic},
    {"grammar", set_once, read_grammar},
    {"parse a case", set_case_line, parse_case},
    {"run a case", set_case, run_case},
    {"mine", set_miner, mine},
    {"count", set_once, count, .costly = true},
    {"list and batch", set_once, list_and_batch, .costly = true},
    {"minimize", set_once, minimize, .costly = true},
    {"grade", set_level, grade, .costly = true},
    {"se", set_se, rate_se, .costly = true},
    {"berthier", set_berthier, rate_berthier},
    {"generate", set_request, generate, .costly = true},
    {"inspect", set_list, list_inside, .costly = true},
    {"hunt", set_hunt, hunt_and_replay, .costly = true},
    {"photo", set_photo, read_photo, .costly = true},
    {"draw", set_picture, draw},
    {"lesson", set_once, read_lesson},
};

const Scenario *scenario_at(size_t index)
{
    return index < COUNT_OF(scenarios) ? &scenarios[index] : NULL;
}

bool stage_set(Stage *stage, const Scenario *scenario, size_t variant, nonet_progress_fn progress,
               nonet_parallel_fn parallel)
{
    *stage = (Stage){.variant = variant, .options = nonet_options_new()};
    assert_non_null(stage->options);
    nonet_options_set_progress(stage->options, progress, NULL);
    nonet_options_set_parallel(stage->options, parallel, NULL);
    stage_name(stage, scenario->name);
    bool exists = scenario->set(stage);
    if (!exists)
        stage_clear(stage);
    return exists;
}

void stage_clear(Stage *stage)
{
    nonet_options_free(stage->options);
    nonet_puzzle_free(stage->puzzle);
    nonet_steps_free(stage->steps);
    nonet_grade_free(stage->grade);
    nonet_picture_free(stage->picture);
    nonet_miner_free(stage->miner);
    nonet_case_free(stage->test);
    nonet_free(stage->text);
    json_decref(stage->document);
}

void stage_name(Stage *stage, const char *name)
{
    size_t used = strlen(stage->name);
    snprintf(stage->name + used, sizeof stage->name - used, "%s%s", used ? ", " : "", name);
}

void stage_puzzle(Stage *stage, const char *text)
{
    assert_int_equal(nonet_puzzle_parse(text, strlen(text), &stage->puzzle, NULL), NONET_OK);
}

void scenario_play(const Scenario *scenario, const Stage *stage, Run *run)
{
    scenario->play(run, stage);
    if (!run->abandoned && run->digest.count < (run->expected ? run->expected->count : 1))
        complain(run, "it stopped after %zu results", run->digest.count);
}
