/* The learnt clauses. Each watches two literals that can still hold, and is looked at only when one
 * of them no longer can. */
#include <string.h>

#include "search/variant/learner/engine.h"
#include "support/array.h"

/* Long lists of clauses slow every guess more than they save. */
enum {
    FIRST_ALLOWANCE = 1000,
    ALLOWANCE_STEP = 50
};

static inline bool can_hold(const Learner *learner, Literal literal)
{
    return learner->values[literal.variable] & literal.values;
}

static inline bool must_hold(const Learner *learner, Literal literal)
{
    return !(learner->values[literal.variable] & ~literal.values);
}

static inline void watch(Learner *learner, int clause, Literal literal, Literal other)
{
    Watches *watches = &learner->watches[literal.variable];
    Watch *each = array_with_room(watches->each, watches->count, &watches->capacity, sizeof *each);
    if (!each) {
        learner->out_of_memory = true;
        return;
    }
    watches->each = each;
    each[watches->count++] = (Watch){literal.values, clause, other};
}

bool propagate_clauses(Learner *learner, int variable)
{
    Watches *watches = &learner->watches[variable];
    Values values = learner->values[variable];
    for (int i = watches->count - 1; i >= 0; i--) {
        Watch *each = &watches->each[i];
        if (each->values & values || must_hold(learner, each->other))
            continue;
        const Clause *clause = &learner->clauses[each->clause];
        Literal *literals = learner->literals + clause->first;
        int side = literals[1].variable == variable;
        Literal other = each->other = literals[!side];
        if (must_hold(learner, other))
            continue;
        int spare = 2;
        while (spare < clause->count && !can_hold(learner, literals[spare]))
            spare++;
        if (spare == clause->count) {
            if (!narrow(learner, other.variable, other.values, because(BY_CLAUSE, each->clause, 0)))
                return false;
            continue;
        }
        Literal failed = literals[side];
        literals[side] = literals[spare];
        literals[spare] = failed;
        watch(learner, each->clause, literals[side], other);
        *each = watches->each[--watches->count];
    }
    return true;
}

static void watch_clause(Learner *learner, int index)
{
    const Literal *literals = learner->literals + learner->clauses[index].first;
    if (learner->clauses[index].count > 1) {
        watch(learner, index, literals[0], literals[1]);
        watch(learner, index, literals[1], literals[0]);
    }
}

int add_clause(Learner *learner, const Literal *literals, int count, int levels)
{
    int index = learner->clause_count, first = learner->literal_count;
    Clause *clauses =
        array_with_room(learner->clauses, index, &learner->clause_capacity, sizeof *clauses);
    learner->clauses = clauses ? clauses : learner->clauses;
    Literal *all =
        array_with_room(learner->literals, first + count, &learner->literal_capacity, sizeof *all);
    learner->literals = all ? all : learner->literals;
    if (!clauses || !all) {
        learner->out_of_memory = true;
        return 0;
    }
    memcpy(all + first, literals, (size_t)count * sizeof *all);
    clauses[index] = (Clause){first, count, levels, learner->conflicts};
    learner->literal_count += count;
    learner->clause_count++;
    watch_clause(learner, index);
    return index;
}

static void forget_watches(Learner *learner)
{
    for (int variable = 0; variable < learner->model.variable_count; variable++)
        learner->watches[variable].count = 0;
}

void forget_clauses(Learner *learner)
{
    forget_watches(learner);
    learner->clause_count = learner->literal_count = learner->conflicts = 0;
    learner->clause_allowance = FIRST_ALLOWANCE;
}

enum {
    GRADES = 256,
    IN_USE = -1
};

/* Lower is better: few levels, and lately of use. */
static int grade_of(const Learner *learner, const Clause *clause)
{
    int idle = (learner->conflicts - clause->used_at) * 8 / learner->clause_allowance;
    int grade = clause->levels <= 2 ? 0 : clause->levels + idle;
    return grade < GRADES ? grade : GRADES - 1;
}

/* Drops the worse half, but none that is a reason on the trail. */
void thin_clauses(Learner *learner)
{
    int *moved_to = calloc((size_t)learner->clause_count, sizeof *moved_to);
    if (!moved_to) {
        learner->out_of_memory = true;
        return;
    }
    for (int i = 0; i < learner->trail_count; i++)
        if (learner->trail[i].reason.cause == BY_CLAUSE)
            moved_to[learner->trail[i].reason.index] = IN_USE;
    int tally[GRADES] = {0}, worst = 0, room = learner->clause_count / 2;
    for (int i = 0; i < learner->clause_count; i++)
        tally[grade_of(learner, &learner->clauses[i])]++;
    for (; tally[worst] < room; worst++)
        room -= tally[worst];

    int count = learner->clause_count;
    forget_watches(learner);
    learner->clause_count = learner->literal_count = 0;
    for (int i = 0; i < count; i++) {
        Clause clause = learner->clauses[i];
        int grade = grade_of(learner, &clause);
        bool is_good = grade < worst || (grade == worst && tally[worst]-- <= room);
        if (!is_good && moved_to[i] != IN_USE)
            continue;
        memmove(learner->literals + learner->literal_count, learner->literals + clause.first,
                (size_t)clause.count * sizeof(Literal));
        clause.first = learner->literal_count;
        learner->literal_count += clause.count;
        moved_to[i] = learner->clause_count++;
        learner->clauses[moved_to[i]] = clause;
        watch_clause(learner, moved_to[i]);
    }
    for (Narrowing *each = learner->trail; each < learner->trail + learner->trail_count; each++)
        if (each->reason.cause == BY_CLAUSE)
            each->reason = because(BY_CLAUSE, moved_to[each->reason.index], 0);
    free(moved_to);
    learner->clause_allowance += ALLOWANCE_STEP;
}
