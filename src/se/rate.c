#include "se/rate.h"

#include "se/chains/chains.h"

typedef struct {
    RuleFinder *find;
    int size;
} Rule;

/* The order after the hidden singles. It decides, and not the values. */
static const Rule rules[] = {
    {se_find_direct_locked, 0},  {se_find_direct_hidden_set, 2},
    {se_find_naked_single, 0},   {se_find_direct_hidden_set, 3},
    {se_find_locked, 0},         {se_find_naked_set, 2},
    {se_find_fish, 2},           {se_find_hidden_set, 2},
    {se_find_naked_set, 3},      {se_find_fish, 3},
    {se_find_hidden_set, 3},     {se_find_wing, 2},
    {se_find_wing, 3},           {se_find_unique_loop, 0},
    {se_find_naked_set, 4},      {se_find_fish, 4},
    {se_find_hidden_set, 4},     {se_find_bug, 0},
    {se_find_aligned, 2},        {se_find_static_chain, 0},
    {se_find_aligned, 3},        {se_find_nishio, 0},
    {se_find_multiple_chain, 0}, {se_find_dynamic_chain, 0},
    {se_find_dynamic_chain, 1},  {se_find_dynamic_chain, 2},
    {se_find_dynamic_chain, 3},  {se_find_dynamic_chain, 4},
    {se_find_dynamic_chain, 5},
};

typedef struct {
    SeRater *rater;
    Progress progress;
    Board board;
    Changes unseen[COUNT_OF(rules)]; /* by each rule, since it last found nothing */

    Value highest, pearl, diamond;
    SeRating rating;
} Path;

static void add_changes(Changes *changes, const Changes *more)
{
    changes->cells |= more->cells;
    changes->digits |= more->digits;
}

static bool find_deduction(Path *path, Deduction *found)
{
    if (se_find_hidden_single(&path->board, found))
        return true;
    for (int i = 0; i < COUNT_OF(rules); i++)
        add_changes(&path->unseen[i], &path->board.changes);
    path->board.changes = (Changes){0};

    for (int i = 0; i < COUNT_OF(rules) && path->progress.status == NONET_OK; i++) {
        Query query = {&path->board, &path->rater->chainer, &path->progress, &path->unseen[i],
                       rules[i].size};
        if (rules[i].find(&query, found))
            return true;
        path->unseen[i] = (Changes){0};
    }
    return false;
}

/* False once the puzzle is known not to be what the goal asks for. */
static bool count_step(Path *path, const Deduction *step)
{
    SeRating *rating = &path->rating;
    nonet_se_goal goal = path->rater->goal;
    if (step->value > path->highest) {
        path->highest = step->value;
        if (value_tenths(step->value) > rating->er)
            rating->er_rule = step->name;
        rating->er = value_tenths(step->value);
    }
    if (path->pearl)
        return goal == NONET_SE_ANY || path->highest <= path->pearl;
    if (!path->diamond) {
        path->diamond = path->highest;
        rating->ed = rating->er;
        rating->ed_rule = rating->er_rule;
    }
    if (step->placement == NO_CANDIDATE)
        return true;
    if (goal == NONET_SE_DIAMOND && path->highest > path->diamond)
        return false;
    path->pearl = path->highest;
    rating->ep = rating->er;
    rating->ep_rule = rating->er_rule;
    return true;
}

static bool take_step(Path *path)
{
    Deduction step;
    if (!find_deduction(path, &step))
        return false;
    if (path->rater->observer)
        path->rater->observer(path->rater->observer_context, &step);
    if (step.placement != NO_CANDIDATE)
        se_board_place(&path->board, step.placement);
    else
        se_board_eliminate(&path->board, &step.removed);
    return count_step(path, &step);
}

/* SukakuExplainer leaves a lone mark to be found as a single while a peer still has its digit. */
static Position sukaku_start(const Digits allowed[CELL_COUNT])
{
    Position pos = position_empty();
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        FOR_EACH_DIGIT (digit, ALL_DIGITS & ~allowed[cell])
            position_eliminate(&pos, candidate_at(cell, digit));
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        Digit digit = bits_first(allowed[cell]);
        if (!bits_several(allowed[cell]) && !cells_meet(cells_with(&pos, digit), peers_of(cell)))
            position_give(&pos, candidate_at(cell, digit));
    }
    return pos;
}

nonet_status se_rate(SeRater *rater, const Puzzle *puzzle, const Monitor *monitor, SeRating *rating)
{
    Path path = {
        .rater = rater,
        .progress.monitor = monitor,
        .rating = {.er_rule = "", .ep_rule = "", .ed_rule = ""},
    };
    Position start = puzzle->basis == NONET_BASIS_PENCIL_MARKS ? sukaku_start(puzzle->allowed)
                                                               : puzzle_start(puzzle);
    se_board_start(&path.board, &start);
    while (!cells_empty(path.board.open)) {
        if (!take_step(&path)) {
            path.rating.er = NONET_SE_UNRATED;
            path.rating.er_rule = "";
            break;
        }
    }
    *rating = path.rating;
    return path.progress.status;
}

void se_rater_free(SeRater *rater)
{
    se_chainer_free(rater->chainer);
    rater->chainer = NULL;
}
