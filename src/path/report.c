#include "path/report.h"

#include <stdlib.h>

#include "path/citing.h"
#include "path/ease.h"
#include "path/hint.h"
#include "path/short.h"

/* Whips and nets refute nearly every false candidate, and would bury the other steps. */
static bool is_listed(const Choice *choice, Technique technique)
{
    Family family = technique_info(technique)->family;
    return (family != FAMILY_ORIENTED && family != FAMILY_LAST_RESORT) ||
           choice->asked_for.has[technique];
}

static bool list_all_steps(Report *report, const Ladder *ladder, const Choice *choice,
                           Workspace *work)
{
    const Position *pos = &report->puzzle.position;
    bool cut_short = false;
    report->left_out = choice->techniques;
    workspace_forget(work);
    for (int i = 0; i < ladder->count; i++) {
        Technique technique = ladder->rungs[i];
        if (!is_listed(choice, technique))
            continue;
        ladder_try(technique, pos, work, WANT_ALL, &report->steps);
        report->left_out.has[technique] = false;
        report->cut_short.has[technique] = work->cut_short;
        cut_short |= work->cut_short;
    }
    report->prospects = listing_appraise(pos, choice->sort, work, &report->steps);
    work->cut_short = cut_short;
    return report->steps.count > 0;
}

/* Every classic path ends before long. A variant's could take hours, and fill the memory. */
static void limit_path(Workspace *work)
{
    work->ceiling = GENERAL_BUILD ? work->spent + work_allowance(work, VARIANT_BUDGET) : 0;
}

static bool find_path(Report *report, const Ladder *ladder, Workspace *work)
{
    Position pos = report->puzzle.position;
    ease_climb(ladder, &pos, work, &report->steps);
    if (work->ceiling && work->spent >= work->ceiling) {
        /* A path that gives up still shows all the basics that are left. */
        Ladder basics = {.count = 0};
        for (int i = 0; i < ladder->count; i++)
            if (is_basic(ladder->rungs[i]))
                basics.rungs[basics.count++] = ladder->rungs[i];
        work->ceiling = 0;
        ease_climb(&basics, &pos, work, &report->steps);
        work->cut_short = true;
    }
    return position_solved(&pos);
}

/* Where there is no path to shorten, the ordinary one shows how far the techniques go. */
static bool find_short_path(Report *report, const Ladder *ladder, const Choice *choice,
                            Workspace *work)
{
    ShortPath found = short_path(ladder, choice, &report->puzzle.position, work, &report->steps);
    limit_path(work);
    bool solved = found != SHORT_PATH_NONE || find_path(report, ladder, work);
    report->shortest = found == SHORT_PATH_PROVED;
    report->reading = path_reading(&report->steps);
    return solved;
}

/* A user who has switched the ALS techniques off does not want sets inside a forcing chain either.
 * One who asks for forcing chains alone has said nothing against them. */
static bool refuses_sets(const Choice *choice)
{
    bool refused = false;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (technique_info(technique)->family != FAMILY_ALS)
            continue;
        if (choice->techniques.has[technique])
            return false;
        refused |= choice->asked_for.has[technique];
    }
    return refused;
}

/* Returns whether it got as far as was asked. */
static bool find_steps(Report *report, const Choice *choice, Workspace *work)
{
    const Position *pos = &report->puzzle.position;
    Ladder usual = ladder_of(&choice->techniques, report->assessment.unique_givens);
    Ladder ladder = ladder_in_order(&usual, &choice->order);
    work->parameters.without_sets = refuses_sets(choice);
    limit_path(work);
    switch (report->question) {
    case ASK_PATH:
        return find_path(report, &ladder, work);
    case ASK_SHORT_PATH:
        return find_short_path(report, &usual, choice, work);
    case ASK_HINT:
        return hint_step(&ladder, pos, work, &report->steps);
    case ASK_NEXT_DIGIT:
        return hint_to_digit(&ladder, pos, work, &report->steps);
    case ASK_ALL_STEPS:
        return list_all_steps(report, &ladder, choice, work);
    }
    return false;
}

static nonet_steps_state reason_about(Report *report, const Choice *choice, Workspace *work)
{
    const Assessment *assessment = &report->assessment;
    if (assessment->mistake != MISTAKE_NONE)
        return NONET_STEPS_MISTAKE;
    if (assessment->verdict == NONET_GAVE_UP)
        return NONET_STEPS_GAVE_UP;
    if (!assessment->solvable || (assessment->verdict != NONET_UNIQUE && report_is_path(report)))
        return NONET_STEPS_IMPROPER;
    if (position_solved(&report->puzzle.position))
        return NONET_STEPS_SOLVED;

    if (!find_steps(report, choice, work))
        return work->cut_short ? NONET_STEPS_GAVE_UP : NONET_STEPS_STUCK;
    bool to_the_end = report->question == ASK_PATH || report->question == ASK_SHORT_PATH;
    return to_the_end ? NONET_STEPS_SOLVED : NONET_STEPS_FOUND;
}

void report_answer(Report *report, const Puzzle *puzzle, Question question, const Choice *choice,
                   Workspace *work)
{
    *report = (Report){.puzzle = *puzzle,
                       .question = question,
                       .assessment = puzzle_assess_watched(puzzle, work->monitor)};
    if (report->assessment.status != NONET_OK)
        work->status = report->assessment.status;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
        report->left_out.has[technique] = !technique_is_built(technique) &&
                                          choice->techniques.has[technique] &&
                                          choice->asked_for.has[technique];
    report->state = reason_about(report, choice, work);
    cite_only_needed(&puzzle->position, &report->steps, report_is_path(report));
}

void report_free(Report *report)
{
    step_list_free(&report->steps);
    free(report->prospects);
}
