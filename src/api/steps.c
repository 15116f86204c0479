/* Lists of steps. */
#include <stdlib.h>

#include "api/options.h"
#include "api/step.h"
#include "path/ease.h"
#include "wording/report_message.h"
#include "wording/step_json.h"

struct nonet_steps {
    const Engine *engine; /* first, and NULL in the classic build */
    Report report;
    TextStyle style;
    nonet_step *handles;
    int advanced; /* how many handles after the first have a puzzle of their own */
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

    for (int i = 0; i < report->steps.count; i++) {
        nonet_step *handle = &steps->handles[i];
        *handle = (nonet_step){.engine = steps->engine,
                               .before = report->puzzle,
                               .step = &report->steps.each[i],
                               .style = steps->style};
        if (i == 0 || !report_is_path(report))
            continue;
        if (!puzzle_after(&handle->before, handle - 1))
            return NONET_ERROR_MEMORY;
        steps->advanced++;
    }
    return NONET_OK;
}

static nonet_status find_steps(nonet_steps *steps, Question question, const nonet_options *given)
{
    nonet_options options = options_or_defaults(given);
    Workspace work = workspace_new(options.parameters, &options.monitor);
    Puzzle puzzle = steps->report.puzzle;
    report_answer(&steps->report, &puzzle, question, &options.choice, &work);
    workspace_free(&work);
    steps->style = options.style;
    return work.status == NONET_OK ? make_handles(steps) : work.status;
}

nonet_status engine_answer(Question question, const nonet_puzzle *puzzle,
                           const nonet_options *options, nonet_steps **steps)
{
    *steps = calloc(1, sizeof **steps);
    if (!*steps)
        return NONET_ERROR_MEMORY;
    (*steps)->engine = ENGINE_OF_NEW_HANDLES;
    nonet_status status = puzzle_open(&(*steps)->report.puzzle, puzzle);
    if (status == NONET_OK)
        status = find_steps(*steps, question, options);
    if (status != NONET_OK) {
        engine_steps_free(*steps);
        *steps = NULL;
    }
    return status;
}

void engine_steps_free(nonet_steps *steps)
{
    for (int i = 1; i <= steps->advanced; i++)
        puzzle_drop(&steps->handles[i].before);
    puzzle_close(&steps->report.puzzle);
    report_free(&steps->report);
    free(steps->handles);
    free(steps->message);
    free(steps);
}

nonet_steps_state engine_steps_result(const nonet_steps *steps)
{
    return steps->report.state;
}

nonet_verdict engine_steps_verdict(const nonet_steps *steps)
{
    return steps->report.assessment.verdict;
}

const char *engine_steps_message(const nonet_steps *steps)
{
    return steps->message;
}

bool engine_steps_mistake(const nonet_steps *steps, int *cell, int *digit)
{
    const Assessment *assessment = &steps->report.assessment;
    if (assessment->mistake == MISTAKE_NONE)
        return false;
    *cell = cell_for_caller(&steps->report.puzzle.position, candidate_cell(assessment->mistaken));
    *digit = candidate_digit(assessment->mistaken) + 1;
    return true;
}

bool engine_steps_cut_short(const nonet_steps *steps, const char *id)
{
    Technique technique = technique_with_id(id);
    return technique != NO_TECHNIQUE && steps->report.cut_short.has[technique];
}

bool engine_steps_left_out(const nonet_steps *steps, const char *id)
{
    Technique technique = technique_with_id(id);
    return technique != NO_TECHNIQUE && steps->report.left_out.has[technique];
}

int engine_steps_reading(const nonet_steps *steps)
{
    return path_reading(&steps->report.steps);
}

bool engine_steps_shortest(const nonet_steps *steps)
{
    return steps->report.shortest;
}

nonet_finish engine_steps_finish(const nonet_steps *steps, size_t index, int *progress)
{
    const Prospect *prospects = steps->report.prospects;
    Prospect prospect =
        prospects && index < engine_steps_count(steps) ? prospects[index] : (Prospect){0};
    if (progress)
        *progress = prospect.progress;
    return prospect.finish;
}

size_t engine_steps_count(const nonet_steps *steps)
{
    return (size_t)steps->report.steps.count;
}

const nonet_step *engine_steps_get(const nonet_steps *steps, size_t index)
{
    return index < engine_steps_count(steps) ? &steps->handles[index] : NULL;
}

char *engine_steps_json(const nonet_steps *steps)
{
    Text json = {0};
    write_report_json(&json, &steps->report, steps->style);
    return text_release(&json);
}
