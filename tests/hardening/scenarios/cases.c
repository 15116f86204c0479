/* Regression cases, and mining for them. */
#include <string.h>

#include "tests/hardening/scenarios/scenario.h"
#include "tests/support/unit.h"

static const struct {
    const char *name, *line;
    nonet_status parses;
} lines[] = {
    {"missed", ":0200:6:" EASY_PUZZLE "::611::"},
    {"a random move", EASY_PUZZLE "||Brute Force|||r1c1:=7|"},
    {"an unknown technique", EASY_PUZZLE "||Sword|||r1c1:=7|", NONET_ERROR_INPUT},
    {"a bad outcome", EASY_PUZZLE "||Exposed Pair|||r2c2=6|", NONET_ERROR_INPUT},
};

bool set_case_line(Stage *stage)
{
    if (stage->variant == COUNT_OF(lines))
        return false;
    stage_name(stage, lines[stage->variant].name);
    return true;
}

static void judge(Run *run, const nonet_case *test, const nonet_options *options)
{
    nonet_case_result result;
    char *message;
    if (succeeds(run, nonet_case_run(test, options, &result, &message)))
        note(run, "%s gives %d: %s", nonet_case_label(test), result, message);
    nonet_free(message);
}

void parse_case(Run *run, const Stage *stage)
{
    const char *line = lines[stage->variant].line;
    nonet_case *test;
    char *message;
    if (gives(run, nonet_case_parse(line, strlen(line), &test, &message),
              lines[stage->variant].parses)) {
        if (test)
            judge(run, test, stage->options);
        else
            note_text(run, message);
    }
    nonet_case_free(test);
    nonet_free(message);
}

/* The checker of a template is the one that allocates. */
bool set_miner(Stage *stage)
{
    static const char *const quarries[][2] = {{"naked-pair", NULL}, {"template", "singles"}};
    if (stage->variant == COUNT_OF(quarries))
        return false;
    const char *const *quarry = quarries[stage->variant];
    stage_name(stage, quarry[0]);
    stage_puzzle(stage, MEDIUM_PUZZLE);
    assert_int_equal(nonet_miner_new(quarry[0], quarry[1], &stage->miner), NONET_OK);
    return true;
}

void mine(Run *run, const Stage *stage)
{
    nonet_miner *spare;
    char *present = NULL;
    char *absent = NULL;
    int easier;
    if (succeeds(run, nonet_miner_new("x-wing", NULL, &spare)) &&
        succeeds(run, nonet_mine(stage->miner, stage->puzzle, stage->options, &present, &absent,
                                 &easier))) {
        note_text(run, present);
        note(run, "%d levels easier; absent from %s", easier, absent ? absent : "nowhere");
    }
    nonet_free(present);
    nonet_free(absent);
    nonet_miner_free(spare);
}

bool set_case(Stage *stage)
{
    if (!set_miner(stage))
        return false;
    char *absent;
    int easier;
    assert_int_equal(nonet_mine(stage->miner, stage->puzzle, NULL, &stage->text, &absent, &easier),
                     NONET_OK);
    nonet_free(absent);
    assert_int_equal(nonet_case_parse(stage->text, strlen(stage->text), &stage->test, NULL),
                     NONET_OK);
    return true;
}

void run_case(Run *run, const Stage *stage)
{
    judge(run, stage->test, stage->options);
}

void read_grammar(Run *run, const Stage *stage)
{
    bool cells[81];
    uint16_t place[81];
    uint16_t eliminate[81];
    char *message;
    if (gives(run, nonet_yas_cells("r34x", cells, &message), NONET_ERROR_INPUT) &&
        take_text(run, message) &&
        gives(run, nonet_yas_candidates("347b", place, &message), NONET_ERROR_INPUT) &&
        take_text(run, message) &&
        gives(run, nonet_yas_outcome("r3c5=7", place, eliminate, &message), NONET_ERROR_INPUT))
        take_text(run, message);
}
