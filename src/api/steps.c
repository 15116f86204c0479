/* Lists of steps. */
#include <stdlib.h>

#include "api/options.h"
#include "api/step.h"
#include "path/ease.h"
#include "wording/report_message.h"
#include "wording/step_json.h"

struct nonet_steps {
    Report report;
    TextStyle style;
    nonet_step *handles;
    char *message;
};

static nonet_status make_handles(nonet_steps *steps)
{
    Report *report = &steps->report;
    Text message = {0};
    write_report_message(&message, report, steps->style.language);
    steps->message = text_release(&message);
    steps->handles = malloc(((size_t)report->steps.count + 1) * sizeof *steps->handles);
    if (!steps->message || !steps->handles)
        return NONET_ERROR_MEMORY;

    Puzzle puzzle = report->puzzle;
    for (int i = 0; i < report->steps.count; i++) {
        steps->handles[i] =
            (nonet_step){.before = puzzle, .step = &report->steps.each[i], .style = steps->style};
        if (report_is_path(report))
            nonet_step_apply(&steps->handles[i], &puzzle);
    }
    return NONET_OK;
}

static nonet_status answer(Question question, const Puzzle *puzzle, const nonet_options *given,
                           nonet_steps **result)
{
    *result = NULL;
    if (puzzle->variant)
        return NONET_ERROR_UNSUPPORTED;
    nonet_steps *steps = calloc(1, sizeof *steps);
    if (!steps)
        return NONET_ERROR_MEMORY;
    nonet_options options = options_or_defaults(given);
    Workspace work = workspace_new(options.parameters, &options.monitor);
    report_answer(&steps->report, puzzle, question, &options.choice, &work);
    workspace_free(&work);

    steps->style = options.style;
    nonet_status status = work.status == NONET_OK ? make_handles(steps) : work.status;
    if (status == NONET_OK)
        *result = steps;
    else
        nonet_steps_free(steps);
    return status;
}

nonet_status nonet_explain(const nonet_puzzle *puzzle, const nonet_options *options,
                           nonet_steps **steps)
{
    return answer(ASK_PATH, puzzle, options, steps);
}

nonet_status nonet_explain_short(const nonet_puzzle *puzzle, const nonet_options *options,
                                 nonet_steps **steps)
{
    return answer(ASK_SHORT_PATH, puzzle, options, steps);
}

nonet_status nonet_hint(const nonet_puzzle *puzzle, const nonet_options *options,
                        nonet_steps **steps)
{
    return answer(ASK_HINT, puzzle, options, steps);
}

nonet_status nonet_hint_to_digit(const nonet_puzzle *puzzle, const nonet_options *options,
                                 nonet_steps **steps)
{
    return answer(ASK_NEXT_DIGIT, puzzle, options, steps);
}

nonet_status nonet_find_steps(const nonet_puzzle *puzzle, const nonet_options *options,
                              nonet_steps **steps)
{
    return answer(ASK_ALL_STEPS, puzzle, options, steps);
}

void nonet_steps_free(nonet_steps *steps)
{
    if (!steps)
        return;
    report_free(&steps->report);
    free(steps->handles);
    free(steps->message);
    free(steps);
}

nonet_steps_state nonet_steps_result(const nonet_steps *steps)
{
    return steps->report.state;
}

nonet_verdict nonet_steps_verdict(const nonet_steps *steps)
{
    return steps->report.assessment.verdict;
}

const char *nonet_steps_message(const nonet_steps *steps)
{
    return steps->message;
}

bool nonet_steps_mistake(const nonet_steps *steps, int *cell, int *digit)
{
    const Assessment *assessment = &steps->report.assessment;
    if (assessment->mistake == MISTAKE_NONE)
        return false;
    *cell = candidate_cell(assessment->mistaken);
    *digit = candidate_digit(assessment->mistaken) + 1;
    return true;
}

bool nonet_steps_cut_short(const nonet_steps *steps, const char *id)
{
    Technique technique = technique_with_id(id);
    return technique != NO_TECHNIQUE && steps->report.cut_short.has[technique];
}

bool nonet_steps_left_out(const nonet_steps *steps, const char *id)
{
    Technique technique = technique_with_id(id);
    return technique != NO_TECHNIQUE && steps->report.left_out.has[technique];
}

int nonet_steps_reading(const nonet_steps *steps)
{
    return path_reading(&steps->report.steps);
}

bool nonet_steps_shortest(const nonet_steps *steps)
{
    return steps->report.shortest;
}

nonet_finish nonet_steps_finish(const nonet_steps *steps, size_t index, int *progress)
{
    const Prospect *prospects = steps->report.prospects;
    Prospect prospect =
        prospects && index < nonet_steps_count(steps) ? prospects[index] : (Prospect){0};
    if (progress)
        *progress = prospect.progress;
    return prospect.finish;
}

size_t nonet_steps_count(const nonet_steps *steps)
{
    return (size_t)steps->report.steps.count;
}

const nonet_step *nonet_steps_get(const nonet_steps *steps, size_t index)
{
    return index < nonet_steps_count(steps) ? &steps->handles[index] : NULL;
}

char *nonet_steps_json(const nonet_steps *steps)
{
    Text json = {0};
    write_report_json(&json, &steps->report, steps->style);
    return text_release(&json);
}
