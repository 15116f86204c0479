#include "path/listing.h"

#include <stdlib.h>

#include "path/quest.h"

typedef struct {
    int keys[4]; /* the least comes first */
    int index;
    Step step;
    Prospect prospect;
} Entry;

static Prospect prospect_of(const Quest *quest, const Step *step)
{
    Position pos = quest->start;
    step_apply(step, &pos);
    quest_play_singles(quest, &pos);
    Prospect prospect = {NONET_FINISH_SINGLES, cells_count(quest->start.open & ~pos.open)};
    if (!position_solved(&pos)) {
        quest_settle(quest, &pos);
        prospect.finish = position_solved(&pos) ? NONET_FINISH_BASICS : NONET_FINISH_NONE;
    }
    return prospect;
}

static Entry entry_for(const Step *step, int index, Prospect prospect, Sort sort)
{
    Entry entry = {.index = index, .step = *step, .prospect = prospect};
    if (sort == SORT_BY_PROGRESS) {
        entry.keys[0] = prospect.finish == NONET_FINISH_NONE;
        entry.keys[1] = -prospect.progress;
        entry.keys[2] = prospect.progress ? 0 : -candidates_count(&step->eliminate);
    }
    entry.keys[3] = sort == SORT_BY_TECHNIQUE ? 0 : step_size(step);
    return entry;
}

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first;
    const Entry *b = second;
    for (int i = 0; i < COUNT_OF(a->keys); i++)
        if (a->keys[i] != b->keys[i])
            return a->keys[i] - b->keys[i];
    return a->index - b->index;
}

Prospect *listing_appraise(const Position *pos, Sort sort, Workspace *work, StepList *steps)
{
    /* What finishes a puzzle does not depend on which techniques are being listed. */
    TechniqueSet defaults = techniques_by_default();
    Ladder ladder = ladder_of(&defaults, false);
    Quest quest = quest_new(pos, &ladder, &defaults, work);

    size_t room = (size_t)steps->count + 1;
    Entry *entries = malloc(room * sizeof *entries);
    Prospect *prospects = entries ? malloc(room * sizeof *prospects) : NULL;
    if (prospects) {
        for (int i = 0; i < steps->count; i++)
            entries[i] = entry_for(&steps->each[i], i, prospect_of(&quest, &steps->each[i]), sort);
        qsort(entries, (size_t)steps->count, sizeof *entries, compare_entries);
        for (int i = 0; i < steps->count; i++) {
            steps->each[i] = entries[i].step;
            prospects[i] = entries[i].prospect;
        }
    } else {
        work_out_of_memory(work);
    }
    free(entries);
    return prospects;
}
