#include "techniques/last_resort/lean.h"

#include "techniques/shared/trial_clues.h"

static void list_truths(const TruthSet *set, ConstraintList *list)
{
    list->count = 0;
    for (Constraint truth = 0; truth < CONSTRAINT_COUNT; truth++)
        if (truths_has(set, truth))
            list->each[list->count++] = (uint16_t)truth;
}

static bool can_fill(const Trial *trial, const ConstraintList *truths)
{
    Constraint tightest = NO_CONSTRAINT;
    int fewest = DIGIT_COUNT + 1;
    for (int i = 0; i < truths->count && fewest > 2; i++) {
        int size = bits_count(trial_options(trial, truths->each[i]));
        if (trial_demands(trial, truths->each[i]) && size < fewest) {
            fewest = size;
            tightest = truths->each[i];
        }
    }
    if (tightest == NO_CONSTRAINT)
        return true;
    FOR_EACH_BIT (index, trial_options(trial, tightest)) {
        Trial after = *trial;
        if (trial_assume(&after, trial_member(trial, tightest, index)) && can_fill(&after, truths))
            return true;
    }
    return false;
}

/* The large build has no stack for the search, and asks singles alone. */
static bool is_spare(const Trial *net, const ConstraintList *truths, Constraint truth, Claim claim)
{
    Trial rest = *net;
    trial_ignore(&rest, truth);
    return !trial_follow_singles(&rest) || !claim_follow(&rest, claim_opposite(claim)) ||
           (!LARGE_BUILD && !can_fill(&rest, truths));
}

bool lean_drop_spare(Trial *trial, const TruthSet *truths, Claim claim)
{
    ConstraintList list;
    list_truths(truths, &list);
    trial_restrict(trial, truths);
    bool dropped = false;
    for (int i = 0; i < list.count; i++) {
        if (is_spare(trial, &list, list.each[i], claim)) {
            trial_ignore(trial, list.each[i]);
            dropped = true;
        }
    }
    return dropped;
}

typedef struct {
    Derivation *derivation;
    Goal goal;
    int attempts;
} LeanSearch;

/* Singles alone decide this, at a fraction of the cost of a derivation. */
static bool is_provable(const Trial *start, Goal goal)
{
    Trial settled = *start;
    trial_follow_singles(&settled);
    if (goal.cases == NO_CONSTRAINT)
        return !claim_follow(&settled, claim_opposite(goal.claim));
    FOR_EACH_BIT (index, trial_options(start, goal.cases)) {
        Trial branch = settled;
        if (trial_assume(&branch, trial_member(start, goal.cases, index)) &&
            !claim_settled(&branch, goal.claim))
            return false;
    }
    return trial_demands(start, goal.cases);
}

/* Drops each truth that singles can do without. Returns whether those left have none to spare. */
static bool slim(Trial *net, ConstraintList *truths, Goal goal)
{
    int kept = 0;
    for (int i = 0; i < truths->count; i++) {
        Trial rest = *net;
        trial_ignore(&rest, truths->each[i]);
        if (is_provable(&rest, goal))
            *net = rest;
        else
            truths->each[kept++] = truths->each[i];
    }
    truths->count = kept;
    for (int i = 0; i < kept; i++)
        if (is_spare(net, truths, truths->each[i], goal.claim))
            return false;
    return true;
}

/* Where the net at hand has a spare truth, any other net must avoid one of its truths. */
static bool search_within(LeanSearch *search, const Trial *allowed)
{
    if (!is_provable(allowed, search->goal) ||
        !goal_prove(search->derivation, allowed, search->goal, 0))
        return false;
    search->attempts--;
    Trial net = *allowed;
    ConstraintList truths;
    trial_restrict(&net, derivation_truths(search->derivation));
    list_truths(derivation_truths(search->derivation), &truths);
    if (slim(&net, &truths, search->goal))
        return goal_prove(search->derivation, &net, search->goal, 0);

    Trial core = net;
    lean_drop_spare(&core, derivation_truths(search->derivation), search->goal.claim);
    int share = search->attempts;
    for (int i = 0; i < truths.count && share > 0; i++) {
        if (!trial_demands(&core, truths.each[i]))
            continue;
        Trial others = *allowed;
        trial_ignore(&others, truths.each[i]);
        int lent = (share + 3) / 4;
        search->attempts = lent;
        if (search_within(search, &others))
            return true;
        share -= lent - search->attempts;
    }
    search->attempts = share;
    return false;
}

bool lean_net(Derivation *derivation, const Trial *start, Goal goal, int attempts)
{
    /* A clue needs all its cells at once, so there is no dropping truths one by one. */
    if (trial_follows_clues(start))
        return goal_prove(derivation, start, goal, 0);
    LeanSearch search = {derivation, goal, attempts};
    return search_within(&search, start);
}
