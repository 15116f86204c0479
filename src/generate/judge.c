#include "generate/judge.h"

#include "grade/grade.h"
#include "grade/sieve.h"
#include "grade/waves.h"
#include "grade/whip/ratings.h"
#include "search/query.h"

enum {
    MOST_SOLUTIONS_COUNTED = 2000,

    /* A draft that the needed technique does not help is nearer than one that is too easy. */
    NOT_APPLICABLE = 1,
    TOO_EASY = 2,

    /* The SE rater counts no work, but its cost doubles with every few tenths above the cheap. */
    CHEAP_SE = 62,
    HIGHEST_SE = 125,
    CHEAP_SE_WORK = 5000,
    SE_TENTHS_PER_DOUBLING = 3
};

static bool asks_difficulty(const Request *request)
{
    return !range_is_open(request->levels) || request_asks_rating(request);
}

Judge judge_new(const Request *request, const Monitor *monitor)
{
    TechniqueSet easier = request_easier(request), whole = request_known(request);
    if (request_easiest(&whole) == NO_TECHNIQUE && !asks_difficulty(request))
        for (Technique each = 0; each < TECHNIQUE_COUNT; each++)
            whole.has[each] = easier.has[each] || request->needed.has[each];
    return (Judge){.request = request,
                   .ladder_work = workspace_new(DEFAULT_PARAMETERS, monitor),
                   .grade_work = grade_workspace(monitor),
                   .easier = ladder_of(&easier, true),
                   .needed = ladder_of(&request->needed, true),
                   .whole = ladder_of(&whole, true)};
}

void judge_free(Judge *judge)
{
    workspace_free(&judge->ladder_work);
    workspace_free(&judge->grade_work);
    se_rater_free(&judge->se_rater);
}

nonet_status judge_status(const Judge *judge)
{
    return judge->ladder_work.status != NONET_OK ? judge->ladder_work.status
                                                 : judge->grade_work.status;
}

uint64_t judge_work(const Judge *judge)
{
    return judge->ladder_work.spent + judge->grade_work.spent + judge->se_work;
}

static Miss miss_unless_zero(Demand demand, uint32_t by)
{
    return (Miss){by ? demand : DEMANDS_MET, by};
}

static uint32_t extra_solutions(const Givens *draft)
{
    Node root;
    node_from_givens(&root, draft->digits);
    Reply reply;
    search_query(&root, &(Query){.limit = MOST_SOLUTIONS_COUNTED}, &reply);
    return (uint32_t)reply.found - 1;
}

static Miss judge_clues(Judge *judge, const Givens *draft)
{
    const Request *request = judge->request;
    uint32_t extra = cells_empty(request->pattern) ? 0 : extra_solutions(draft);
    if (extra)
        return (Miss){DEMAND_ONE_SOLUTION, extra};
    uint32_t off = range_distance(request->clues, (uint32_t)given_count(draft));
    if (off)
        return (Miss){DEMAND_CLUES, off};
    /* Digging leaves no spare orbit, but an orbit of several cells may hold a spare clue. */
    bool in_doubt = request->symmetry != SYMMETRY_NONE || !cells_empty(request->pattern);
    if (!request->minimal || !in_doubt)
        return NO_MISS;
    return miss_unless_zero(DEMAND_MINIMAL,
                            (uint32_t)cells_count(implied_givens(draft, given_cells(draft))));
}

/* Singles lead to the same place in any order, and whole waves of them get there sooner. */
static void climb(Judge *judge, const Ladder *ladder, Position *pos)
{
    int singles = 0;
    for (int i = 0; i < ladder->count; i++)
        singles += ladder->rungs[i] == TECHNIQUE_HIDDEN_SINGLE ||
                   ladder->rungs[i] == TECHNIQUE_NAKED_SINGLE;
    StepList steps = {0};
    for (bool moving = true; moving; step_list_truncate(&steps, 0)) {
        if (singles == 2)
            waves_place_all(pos);
        moving = !position_solved(pos) &&
                 ladder_next(ladder, pos, &judge->ladder_work, WANT_FIRST, &steps);
        if (moving)
            step_apply(&steps.each[0], pos);
    }
    step_list_free(&steps);
}

Position judge_stall(Judge *judge, const int8_t givens[CELL_COUNT])
{
    Position pos = puzzle_from_givens(givens).position;
    climb(judge, &judge->easier, &pos);
    return pos;
}

static Miss judge_techniques(Judge *judge, const Givens *draft)
{
    if (!judge->needed.count && !judge->whole.count)
        return NO_MISS;
    Position pos = judge_stall(judge, draft->digits);
    if (judge->needed.count) {
        if (position_solved(&pos))
            return (Miss){DEMAND_TECHNIQUE, TOO_EASY};
        StepList steps = {0};
        bool applies = ladder_next(&judge->needed, &pos, &judge->ladder_work, WANT_FIRST, &steps);
        step_list_free(&steps);
        if (!applies)
            return (Miss){DEMAND_TECHNIQUE, NOT_APPLICABLE};
    }
    if (!judge->whole.count)
        return NO_MISS;
    climb(judge, &judge->whole, &pos);
    return miss_unless_zero(DEMAND_SOLVABLE, (uint32_t)cells_count(pos.open));
}

/* Falls with a harder bottleneck, and then with each further time that it is needed. */
static uint32_t easiness(const Grade *grade)
{
    int times = grade->bottleneck == NO_USE ? 0 : grade->uses[grade->bottleneck].count;
    return (uint32_t)((USE_COUNT - grade->bottleneck) * CANDIDATE_COUNT - times);
}

static Miss judge_grade(Judge *judge, const Givens *draft)
{
    const Request *request = judge->request;
    bool scored = !range_is_open(request->scores);
    if (!scored && range_is_open(request->levels))
        return NO_MISS;

    /* Grading stops at the highest level that could still fit, which saves the dear rungs. */
    GradeScope scope = {request_ceiling(request, request->levels.most), scored};
    Grade grade = grade_givens(draft->digits, scope, &judge->grade_work);
    if (grade.level > scope.ceiling)
        return (Miss){DEMAND_LEVEL, (uint32_t)grade.open_left};
    if ((uint32_t)grade.level < request->levels.least)
        return (Miss){DEMAND_LEVEL, easiness(&grade)};
    return miss_unless_zero(DEMAND_SCORE, range_distance(request->scores, grade.score));
}

static Miss judge_bxb(Judge *judge, const Givens *draft)
{
    if (range_is_open(judge->request->bxb))
        return NO_MISS;
    Position start = puzzle_from_givens(draft->digits).position;
    int bxb = judge->ratings.bxb = rating_bxb(&start, &judge->ladder_work);
    if (bxb < 0) /* it lies beyond the scale */
        return (Miss){DEMAND_BXB, 1};
    return miss_unless_zero(DEMAND_BXB, range_distance(judge->request->bxb, (uint32_t)bxb));
}

static uint32_t se_distance(const Request *request, uint32_t er, uint32_t ep, uint32_t ed)
{
    uint32_t distance = range_distance(request->se, er) + range_distance(request->ep, ep) +
                        range_distance(request->ed, ed);
    if (!request->pearl && !request->diamond)
        return distance;
    return distance + range_distance((Range){LEAST_PEARL_SE, UINT32_MAX}, er) + er -
           (request->diamond ? ed : ep);
}

static Miss judge_se(Judge *judge, const Givens *draft)
{
    if (!request_asks_se(judge->request))
        return NO_MISS;
    Puzzle puzzle = puzzle_from_givens(draft->digits);
    SeRating rating;
    nonet_status status = se_rate(&judge->se_rater, &puzzle, judge->grade_work.monitor, &rating);
    if (status != NONET_OK)
        judge->grade_work.status = status;
    if (rating.er > CHEAP_SE && rating.er <= HIGHEST_SE)
        judge->se_work += (uint64_t)CHEAP_SE_WORK
                          << (rating.er - CHEAP_SE) / SE_TENTHS_PER_DOUBLING;
    judge->ratings = (Ratings){rating.er, rating.ep, rating.ed, judge->ratings.bxb};
    return miss_unless_zero(DEMAND_SE, se_distance(judge->request, (uint32_t)rating.er,
                                                   (uint32_t)rating.ep, (uint32_t)rating.ed));
}

Miss judge_draft(Judge *judge, const Givens *draft)
{
    static Miss (*const checks[])(Judge *, const Givens *) = {judge_clues, judge_techniques,
                                                              judge_grade, judge_bxb, judge_se};
    judge->ratings = NO_RATINGS;
    Miss miss = NO_MISS;
    for (int i = 0; i < COUNT_OF(checks) && miss.demand == DEMANDS_MET; i++)
        miss = checks[i](judge, draft);
    return miss;
}

bool judge_accepts(Judge *judge, const Givens *draft)
{
    const Request *request = judge->request;
    Range levels = request->levels;
    if (levels.most > LEVEL_EXPERT || request_asks_rating(request))
        return judge_draft(judge, draft).demand == DEMANDS_MET;
    return judge_clues(judge, draft).demand == DEMANDS_MET &&
           judge_techniques(judge, draft).demand == DEMANDS_MET &&
           sieve_passes(draft->digits, (Level)levels.least, (Level)levels.most, &judge->grade_work);
}
