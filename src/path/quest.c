#include "path/quest.h"

#include "techniques/shared/sets.h"

/* The small finders count no work, so each call is charged this much. */
enum {
    WORK_A_FREE_FINDER = 100,
    WORK_A_KEY_FINDER = 1000
};

Quest quest_new(const Position *start, const Ladder *ladder, const TechniqueSet *keys,
                Workspace *work)
{
    Quest quest = {.start = *start, .least_size = 2, .work = work};
    for (int i = 0; i < ladder->count; i++) {
        Technique technique = ladder->rungs[i];
        Ladder *kind = is_basic(technique) ? &quest.free : &quest.keys;
        if (is_single(technique))
            kind = &quest.singles;
        if (is_basic(technique) || !keys || keys->has[technique])
            kind->rungs[kind->count++] = technique;
    }
    return quest;
}

bool quest_reached(const Quest *quest, const Position *pos)
{
    return quest->to_digit ? !cells_equal(pos->open, quest->start.open) : position_solved(pos);
}

/* Naked singles cost much less to look for, so they go first. */
bool place_singles(Position *pos)
{
    Cells open = pos->open;
    FOR_EACH_CELL (cell, pos->open & ~pos->bivalue)
        if (bits_count(pos->digits[cell]) == 1)
            position_place(pos, candidate_at(cell, bits_first(pos->digits[cell])));
    FOR_EACH_HOUSE (house, cells_equal(open, pos->open) ? all_houses(pos) : 0) {
        Presence presence = presence_in(pos, house);
        /* With no solution, two digits may want one cell, and the second then has no place. */
        FOR_EACH_DIGIT (digit, presence.once & ~presence.twice)
            FOR_EACH_CELL (cell, places_in(pos, house, digit))
                position_place(pos, candidate_at(cell, digit));
    }
    return !cells_equal(open, pos->open);
}

/* Singles end in the same place in any order, so with both kinds no steps need be made. */
void quest_play_singles(const Quest *quest, Position *pos)
{
    if (ladder_place_of(&quest->singles, TECHNIQUE_HIDDEN_SINGLE) >= 0 &&
        ladder_place_of(&quest->singles, TECHNIQUE_NAKED_SINGLE) >= 0) {
        while (!quest_reached(quest, pos) && place_singles(pos))
            continue;
        return;
    }
    StepList steps = {0};
    ease_climb(&quest->singles, pos, quest->work, &steps);
    step_list_free(&steps);
}

void quest_settle(const Quest *quest, Position *pos)
{
    StepList steps = {0};
    quest_play_singles(quest, pos);
    workspace_forget(quest->work);
    for (int i = 0; i < quest->free.count && !quest_reached(quest, pos);) {
        quest->work->spent += WORK_A_FREE_FINDER;
        if (!technique_find(quest->free.rungs[i++], pos, quest->work, WANT_ALL, &steps))
            continue;
        for (int each = 0; each < steps.count; each++)
            step_apply(&steps.each[each], pos);
        step_list_truncate(&steps, 0);
        quest_play_singles(quest, pos);
        workspace_forget(quest->work);
        i = 0;
    }
    step_list_free(&steps);
    workspace_forget(quest->work);
}

void quest_list(const Quest *quest, Technique technique, int most, const Position *pos,
                StepList *steps)
{
    quest->work->cut_short = false;
    if (technique_info(technique)->proof.fewest > most)
        return;
    quest->work->spent += WORK_A_KEY_FINDER;
    quest->work->parameters.every_stem = true;
    ladder_try_within(technique, most, pos, quest->work, WANT_ALL, steps);
    quest->work->parameters.every_stem = false;
}
