#include "path/ladder.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "path/assess.h"
#include "proof/proof.h"

enum {
    LONGEST_NAME = 128
};

Ladder ladder_of_rows(const TechniqueSet *techniques)
{
    Ladder ladder = {.count = 0};
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++) {
        if (!techniques->has[technique])
            continue;
        int rung = technique_info(technique)->rung;
        int at = ladder.count++;
        for (; at > 0 && technique_info(ladder.rungs[at - 1])->rung > rung; at--)
            ladder.rungs[at] = ladder.rungs[at - 1];
        ladder.rungs[at] = technique;
    }
    return ladder;
}

Ladder ladder_of(const TechniqueSet *techniques, bool unique_givens)
{
    TechniqueSet usable = {0};
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        usable.has[technique] =
            techniques->has[technique] && technique_is_built(technique) &&
            (unique_givens || technique_info(technique)->assumes != ASSUME_UNIQUE);
    return ladder_of_rows(&usable);
}

Ladder ladder_up_to(const Ladder *ladder, Level level)
{
    Ladder lower = {.count = 0};
    for (int i = 0; i < ladder->count; i++) {
        if (technique_info(ladder->rungs[i])->level <= level) {
            lower.rungs[lower.count++] = ladder->rungs[i];
            lower.ordered += i < ladder->ordered;
        }
    }
    return lower;
}

int ladder_place_of(const Ladder *ladder, Technique technique)
{
    for (int i = 0; i < ladder->count; i++)
        if (ladder->rungs[i] == technique)
            return i;
    return -1;
}

bool ladder_listed(const char *list, Ladder *ladder)
{
    Ladder listed = {.count = 0};
    while (*list) {
        char entry[LONGEST_NAME];
        size_t length = strcspn(list, ",;");
        snprintf(entry, sizeof entry, "%.*s", (int)length, list);
        TechniqueSet selected = {0};
        if (length >= sizeof entry || techniques_select(&selected, entry))
            return false;
        Ladder rungs = ladder_of_rows(&selected);
        for (int i = 0; i < rungs.count; i++)
            if (ladder_place_of(&listed, rungs.rungs[i]) < 0)
                listed.rungs[listed.count++] = rungs.rungs[i];
        list += length + (list[length] != '\0');
    }
    *ladder = listed;
    return true;
}

Ladder ladder_in_order(const Ladder *ladder, const Ladder *first)
{
    Ladder sorted = {.count = 0};
    for (int i = 0; i < ladder->count; i++)
        if (technique_info(ladder->rungs[i])->family == FAMILY_SINGLES &&
            ladder_place_of(first, ladder->rungs[i]) < 0)
            sorted.rungs[sorted.count++] = ladder->rungs[i];
    for (int i = 0; i < first->count; i++)
        if (ladder_place_of(ladder, first->rungs[i]) >= 0)
            sorted.rungs[sorted.count++] = first->rungs[i];
    sorted.ordered = sorted.count;
    for (int i = 0; i < ladder->count; i++)
        if (ladder_place_of(&sorted, ladder->rungs[i]) < 0)
            sorted.rungs[sorted.count++] = ladder->rungs[i];
    return sorted;
}

#ifndef NDEBUG
static bool is_refuted(const Position *pos, const Step *step)
{
    Fault fault = proof_check(pos, step);
    return fault && fault != proof_lacks_memory;
}
#endif

int ladder_try(Technique technique, const Position *pos, Workspace *work, Wanted wanted,
               StepList *steps)
{
    int found = technique_find(technique, pos, work, wanted, steps);
    for (int i = steps->count - found; i < steps->count; i++)
        assert(technique_info(technique)->assumes == ASSUME_GUESS ||
               !is_refuted(pos, &steps->each[i]));
    return found;
}

int ladder_try_within(Technique technique, int most, const Position *pos, Workspace *work,
                      Wanted wanted, StepList *steps)
{
    int asked = work->parameters.max_length;
    work->parameters.max_length = work_max_length(work, most, most);
    int found = ladder_try(technique, pos, work, wanted, steps);
    work->parameters.max_length = asked;
    return found;
}

static bool leads_to_a_solution(const Position *pos, const Step *guess, Workspace *work)
{
    Position after = *pos;
    step_apply(guess, &after);
    return position_solve(&after, work->monitor, NULL, &work->status);
}

/* A player would play each guess out, and undo one that fails. Brute force does that here, and only
 * the guess that stands is kept. The step is marked as a guess, and proves nothing. */
static int try_guesses(Technique technique, const Position *pos, Workspace *work, StepList *steps)
{
    StepList guesses = {0};
    ladder_try(technique, pos, work, WANT_ALL, &guesses);
    int kept = 0;
    for (int i = 0; i < guesses.count && !kept && work->status == NONET_OK; i++)
        if (leads_to_a_solution(pos, &guesses.each[i], work))
            kept = work_keep_step(work, steps, &guesses.each[i]);
    step_list_free(&guesses);
    return kept;
}

int ladder_next(const Ladder *ladder, const Position *pos, Workspace *work, Wanted wanted,
                StepList *steps)
{
    workspace_forget(work);
    bool cut_short = false;
    int found = 0;
    for (int i = 0; i < ladder->count && !found; i++) {
        Technique technique = ladder->rungs[i];
        found = technique_info(technique)->assumes == ASSUME_GUESS
                    ? try_guesses(technique, pos, work, steps)
                    : ladder_try(technique, pos, work, wanted, steps);
        cut_short |= work->cut_short;
    }
    work->cut_short = cut_short;
    return found;
}

Level path_level(const StepList *path)
{
    Level level = LEVEL_BEGINNER;
    for (int i = 0; i < path->count; i++)
        if (technique_info(path->each[i].technique)->level > level)
            level = technique_info(path->each[i].technique)->level;
    return level;
}
