/* Traces a conflict back until one variable alone accounts for the last decision's part in it. */
#include "search/variant/learner/engine.h"

static inline const Narrowing *undo_one(Learner *learner)
{
    const Narrowing *last = &learner->trail[--learner->trail_count];
    Values values = learner->values[last->variable];
    if (is_single(values))
        learner->last_value[last->variable] = values;
    learner->values[last->variable] = last->before;
    return last;
}

void undo_to_level(Learner *learner, int level)
{
    if (level >= learner->level)
        return;
    while (learner->trail_count > learner->branches[level].trail_start)
        undo_one(learner);
    learner->level = level;
}

/* Notes what was lost at this level, and counts the variables that are blamed for some of it. */
static void open_level(Learner *learner)
{
    for (int i = learner->branches[learner->level - 1].trail_start; i < learner->trail_count; i++)
        learner->lost_here[learner->trail[i].variable] |=
            learner->trail[i].before & ~learner->trail[i].keep;
    learner->open_count = 0;
    for (int i = 0; i < learner->blamed_count; i++) {
        int variable = learner->blamed_list[i];
        learner->open_count += (learner->blamed[variable] & learner->lost_here[variable]) != 0;
    }
}

static void close_level(Learner *learner)
{
    for (int i = learner->branches[learner->level - 1].trail_start; i < learner->trail_count; i++)
        learner->lost_here[learner->trail[i].variable] = 0;
}

/* Returns the one variable that is left, with the level's trail undone as far as was needed. */
static int trace_level(Learner *learner)
{
    while (learner->open_count > 1) {
        const Narrowing *last = undo_one(learner);
        int variable = last->variable;
        Values taken = last->before & ~last->keep, lost = learner->blamed[variable] & taken;
        learner->lost_here[variable] &= ~taken;
        if (!lost)
            continue;
        learner->blamed[variable] &= last->keep;
        learner->open_count -= !(learner->blamed[variable] & learner->lost_here[variable]);
        explain_narrowing(learner, last, lost);
    }
    int at = 0;
    while (
        !(learner->blamed[learner->blamed_list[at]] & learner->lost_here[learner->blamed_list[at]]))
        at++;
    return learner->blamed_list[at];
}

static void bump_blamed(Learner *learner)
{
    for (int i = 0; i < learner->blamed_count; i++)
        learner->activity[learner->blamed_list[i]] += learner->bump;
    learner->bump *= 1.05F; /* so that recent conflicts count for more */
    if (learner->bump < 1e20F)
        return;
    for (int variable = 0; variable < learner->model.variable_count; variable++)
        learner->activity[variable] = learner->activity[variable] / 1e20F + 1e-6F;
    learner->bump /= 1e20F;
}

static void clear_blame(Learner *learner)
{
    while (learner->blamed_count) {
        int variable = learner->blamed_list[--learner->blamed_count];
        learner->blamed[variable] = 0;
        learner->is_listed[variable] = false;
    }
}

/* Lists the blamed variables from the latest to fail to the earliest, and applies the clause at the
 * level of the second. */
static void apply_blame(Learner *learner, int asserted, int floor)
{
    Literal *literals = learner->learnt;
    int count = 1, levels = 1, back_to = 0;
    literals[0] = (Literal){asserted, learner->blamed[asserted]};
    learner->blamed[asserted] = 0;
    undo_to_level(learner, learner->level - 1);
    for (int level = learner->level, i = learner->trail_count - 1; level > 0; level--) {
        int before = count;
        for (; i >= learner->branches[level - 1].trail_start; i--) {
            const Narrowing *each = &learner->trail[i];
            if (learner->blamed[each->variable] & each->before & ~each->keep) {
                literals[count++] = (Literal){each->variable, learner->blamed[each->variable]};
                learner->blamed[each->variable] = 0;
            }
        }
        levels += count > before;
        back_to = !back_to && count > before ? level : back_to;
    }
    undo_to_level(learner, back_to > floor ? back_to : floor);
    int clause = add_clause(learner, literals, count, levels);
    narrow(learner, asserted, literals[0].values, because(BY_CLAUSE, clause, 0));
}

bool learn_from_conflict(Learner *learner, int floor)
{
    const Narrowing *conflict = &learner->conflict;
    learner->conflicts++;
    blame(learner, conflict->variable, conflict->keep & ~conflict->before);
    explain_narrowing(learner, conflict, conflict->before);

    /* A reason may be simpler than the rule that found it, and so hold at a lower level. */
    for (; learner->level > floor; undo_to_level(learner, learner->level - 1)) {
        open_level(learner);
        int asserted = learner->open_count ? trace_level(learner) : NO_VARIABLE;
        close_level(learner);
        if (asserted != NO_VARIABLE) {
            bump_blamed(learner);
            apply_blame(learner, asserted, floor);
            clear_blame(learner);
            return true;
        }
    }
    bump_blamed(learner);
    clear_blame(learner);
    return false;
}
