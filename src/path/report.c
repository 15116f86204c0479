#include "path/report.h"

#include "path/retell.h"
#include "path/short.h"

static void list_all_steps(Report *report, const Ladder *ladder, Workspace *work)
{
    bool cut_short = false;
    workspace_forget(work);
    for (int i = 0; i < ladder->count; i++) {
        ladder_try(ladder->rungs[i], &report->puzzle.position, work, WANT_ALL, &report->steps);
        report->cut_short.has[ladder->rungs[i]] = work->cut_short;
        cut_short |= work->cut_short;
    }
    work->cut_short = cut_short;
}

/* Returns whether it got as far as was asked. */
static bool find_steps(Report *report, const Ladder *ladder, Workspace *work)
{
    Position pos = report->puzzle.position;
    if (report->question == ASK_ALL_STEPS) {
        list_all_steps(report, ladder, work);
        return report->steps.count > 0;
    }
    if (report->question == ASK_HINT)
        return ladder_next(ladder, &pos, work, WANT_FIRST, &report->steps);

    ladder_climb(ladder, &pos, work, &report->steps);
    if (position_solved(&pos) && report->question == ASK_SHORT_PATH)
        path_shorten(ladder, &report->puzzle.position, work, &report->steps);
    path_retell(ladder, &report->puzzle.position, work, &report->steps);
    return position_solved(&pos);
}

static nonet_steps_state reason_about(Report *report, const TechniqueSet *techniques,
                                      Workspace *work)
{
    const Assessment *assessment = &report->assessment;
    if (assessment->mistake != MISTAKE_NONE)
        return NONET_STEPS_MISTAKE;
    if (!assessment->solvable || (assessment->verdict != NONET_UNIQUE && report_is_path(report)))
        return NONET_STEPS_IMPROPER;
    if (position_solved(&report->puzzle.position))
        return NONET_STEPS_SOLVED;

    Ladder ladder = ladder_of(techniques, assessment->unique_givens);
    if (!find_steps(report, &ladder, work))
        return work->cut_short ? NONET_STEPS_GAVE_UP : NONET_STEPS_STUCK;
    bool to_the_end = report->question == ASK_PATH || report->question == ASK_SHORT_PATH;
    return to_the_end ? NONET_STEPS_SOLVED : NONET_STEPS_FOUND;
}

void report_answer(Report *report, const Puzzle *puzzle, Question question,
                   const TechniqueSet *techniques, Workspace *work)
{
    *report =
        (Report){.puzzle = *puzzle, .question = question, .assessment = puzzle_assess(puzzle)};
    report->state = reason_about(report, techniques, work);
}
