/* Neighbours, what lies inside a puzzle, and hunts. */
#include "tests/hardening/scenarios/scenario.h"

#define SPARSE_PUZZLE                                                                              \
    "..............1..2..3.4..5........3...6.......1.2.74....1...7..2.5.3....47......8"

static const char *const lists[] = {"near",          "unavoidable", "spare",      "backdoors",
                                    "automorphisms", "twins",       "sub-puzzles"};

bool set_list(Stage *stage)
{
    if (stage->variant == COUNT_OF(lists))
        return false;
    stage_name(stage, lists[stage->variant]);
    stage_puzzle(stage, MEDIUM_PUZZLE);
    return true;
}

void list_inside(Run *run, const Stage *stage)
{
    char *lines;
    nonet_verdict verdict;
    nonet_status status =
        stage->variant == 0
            ? nonet_near(stage->puzzle, 1, 1, NONET_NEAR_MINIMAL, stage->options, &lines)
        : stage->variant == 1
            ? nonet_unavoidable_sets(stage->puzzle, 8, stage->options, &verdict, &lines)
            : nonet_inspect(stage->puzzle, lists[stage->variant], stage->options, &verdict, &lines);
    if (succeeds(run, status))
        note_text(run, lines);
    nonet_free(lines);
}

bool set_hunt(Stage *stage)
{
    if (stage->variant > 0)
        return false;
    stage_puzzle(stage, SPARSE_PUZZLE);
    return true;
}

static bool start_hunt(Run *run, const Stage *stage, nonet_hunt **hunt)
{
    *hunt = nonet_hunt_new(1, stage->options);
    return made(run, *hunt) && succeeds(run, nonet_hunt_set(*hunt, "clues", "-20")) &&
           succeeds(run, nonet_hunt_add(*hunt, stage->puzzle));
}

void hunt_and_replay(Run *run, const Stage *stage)
{
    nonet_hunt *hunt, *copy = NULL;
    bool sound = start_hunt(run, stage, &hunt) && start_hunt(run, stage, &copy);
    for (int round = 0; round < 2 && sound; round++) {
        sound = succeeds(run, nonet_hunt_round(hunt)) &&
                succeeds(run, nonet_hunt_replay(copy, nonet_hunt_log(hunt)));
        if (sound)
            note_text(run, nonet_hunt_log(copy));
    }
    nonet_hunt_free(hunt);
    nonet_hunt_free(copy);
}
