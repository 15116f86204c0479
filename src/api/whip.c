#include "api/options.h"
#include "grade/whip/ratings.h"
#include "path/assess.h"

typedef int Rater(const Position *start, Workspace *work);

static nonet_status rate(Rater *rater, const Puzzle *puzzle, const nonet_options *options,
                         nonet_verdict *verdict, int *rating)
{
    *verdict = NONET_GAVE_UP;
    *rating = NONET_RATING_NONE;
    if (puzzle->variant)
        return NONET_ERROR_UNSUPPORTED;
    *verdict = puzzle_assess(puzzle).verdict;
    if (*verdict != NONET_UNIQUE)
        return NONET_OK;
    Workspace work =
        workspace_new(options_or_defaults(options).parameters, options_monitor(options));
    Position start = puzzle_start(puzzle);
    int found = rater(&start, &work);
    nonet_status status = work.status;
    workspace_free(&work);
    *rating = status == NONET_OK ? found : NONET_RATING_GAVE_UP;
    return status;
}

nonet_status nonet_rate_whip(const nonet_puzzle *puzzle, const nonet_options *options,
                             nonet_verdict *verdict, int *rating)
{
    return rate(rating_whip, puzzle, options, verdict, rating);
}

nonet_status nonet_rate_braid(const nonet_puzzle *puzzle, const nonet_options *options,
                              nonet_verdict *verdict, int *rating)
{
    return rate(rating_braid, puzzle, options, verdict, rating);
}

nonet_status nonet_rate_depth(const nonet_puzzle *puzzle, const nonet_options *options,
                              nonet_verdict *verdict, int *rating)
{
    return rate(rating_depth, puzzle, options, verdict, rating);
}

nonet_status nonet_rate_bxb(const nonet_puzzle *puzzle, const nonet_options *options,
                            nonet_verdict *verdict, int *rating)
{
    return rate(rating_bxb, puzzle, options, verdict, rating);
}
