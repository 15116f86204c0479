#include "learn/reasoning.h"

#include <stdlib.h>

#include "frame/grid.h"

enum {
    PARAGRAPH_WIDTH = 80,
    STEP_INDENT = 5
};

static const Value setting_value = {
    .placeholder = "NAME=VALUE",
    .words = WORDS("effort=", "max-length=", "trial-depth=", "trial-rules=singles",
                   "trial-rules=intersections", "trial-rules=subsets",
                   "overlay-level=", "tabling=nets", "tabling=chains"),
};

const Option technique_options[] = {
    {"only", &technique_list_value, "Use only these techniques", 0},
    {"with", &technique_list_value,
     "Also use these techniques, which may be ones that run on request", 0},
    {"without", &technique_list_value, "Do not use these techniques", 0},
    {"no-uniqueness", NULL, "Use no technique that assumes one solution", 0},
    {"set", &setting_value,
     "Tune the search: effort is 1 to 1000, max-length (of chains) up to 80, trial-depth 1 to 3, "
     "and overlay-level 2 to 4",
     0},
    {0}};

const Option notation_options[] = {
    {"notation", ONE_OF("STYLE", "forum", "yas", "nice-loop", "berthier", "if-then", "barker"),
     "How to write steps (default forum, with chains in Eureka); barker gives truths, links and "
     "rank",
     0},
    {0}};

void refuse_techniques(const Call *call, const char *list)
{
    nonet_options *trial = must(nonet_options_new());
    char *rest = must(strdup(list));
    char *entry = strsep(&rest, ",");
    while (rest && nonet_options_with(trial, entry) == NONET_OK)
        entry = strsep(&rest, ",");
    const char *meant = nearest_word(entry, &technique_list_value);
    if (meant)
        usage_error(call, "no technique is called '%s'; did you mean '%s'?", entry, meant);
    usage_error(call, "no technique is called '%s'; 'nonet techniques' lists them", entry);
}

void choose_techniques(const Call *call, const char *option, nonet_options *options,
                       nonet_status (*choose)(nonet_options *, const char *))
{
    const char *list;
    for (size_t i = 0; (list = option_repeat(call, option, i)); i++) {
        /* A second --only adds to the first. */
        bool adds = i > 0 && choose == nonet_options_only;
        if ((adds ? nonet_options_with : choose)(options, list) != NONET_OK)
            refuse_techniques(call, list);
    }
}

static void apply_settings(const Call *call, nonet_options *options)
{
    const char *setting;
    for (size_t i = 0; (setting = option_repeat(call, "set", i)); i++) {
        const char *equals = strchr(setting, '=');
        char *name = must(strndup(setting, strcspn(setting, "=")));
        if (!equals || nonet_options_set(options, name, equals + 1) != NONET_OK)
            usage_error(call, "--set: '%s' is not a known name, '=' and a value in its range",
                        setting);
        free(name);
    }
}

nonet_options *reasoning_options(const Call *call,
                                 void (*start_from)(const Call *call, nonet_options *options))
{
    nonet_options *options = must(nonet_options_new());
    if (start_from)
        start_from(call, options);
    choose_techniques(call, "only", options, nonet_options_only);
    choose_techniques(call, "with", options, nonet_options_with);
    choose_techniques(call, "without", options, nonet_options_without);
    if (option_given(call, "no-uniqueness"))
        nonet_options_without(options, "uniqueness");
    apply_settings(call, options);
    nonet_options_set(options, "notation", option_word(call, "notation", "forum"));
    batch_lend_threads(options);
    return options;
}

void put_paragraph(Job *job, int indent, const char *text)
{
    size_t width = job->alone ? (size_t)(PARAGRAPH_WIDTH - indent) : SIZE_MAX;
    for (size_t left = strlen(text); left > 0;) {
        size_t length = left;
        if (left > width) {
            const char *space = memrchr(text, ' ', width + 1);
            length = space ? (size_t)(space - text) : strcspn(text, " ");
        }
        memset(buffer_extend(job->out, (size_t)indent), ' ', (size_t)indent);
        buffer_append(job->out, text, length);
        buffer_put_char(job->out, '\n');
        length += length < left;
        text += length;
        left -= length;
    }
}

void put_step(Job *job, size_t number, const nonet_step *step)
{
    if (number) {
        buffer_put(job->out, number < 10 ? "  " : number < 100 ? " " : "");
        buffer_put_number(job->out, number);
        buffer_put(job->out, ". ");
    }
    buffer_put(job->out, job->colour ? "\033[1m" : "");
    buffer_take(job->out, nonet_step_text(step, NONET_TEXT_NOTATION));
    buffer_put(job->out, job->colour ? "\033[0m\n" : "\n");
    char *sentence = must(nonet_step_text(step, NONET_TEXT_SENTENCE));
    put_paragraph(job, number ? STEP_INDENT : 0, sentence);
    nonet_free(sentence);
}

void put_puzzle(Job *job)
{
    if (job->alone) {
        grid_draw(job->out, job_puzzle(job), NULL, NULL, job->colour);
        return;
    }
    for (size_t i = 0; i < job->cell_count; i++)
        buffer_put_char(job->out, job->cells[i] == '0' ? '.' : job->cells[i]);
    buffer_put_char(job->out, '\n');
}

Outcome outcome_of(const nonet_steps *steps)
{
    nonet_steps_state state = nonet_steps_result(steps);
    return state == NONET_STEPS_SOLVED || state == NONET_STEPS_FOUND ? OUTCOME_POSITIVE
                                                                     : OUTCOME_NEGATIVE;
}

size_t count_singles(const nonet_steps *steps, size_t first)
{
    size_t end = first;
    for (const nonet_step *step; (step = nonet_steps_get(steps, end)); end++)
        if (strcmp(nonet_technique_info(nonet_step_technique(step), NONET_TECHNIQUE_FAMILY),
                   "singles") != 0)
            break;
    return end - first;
}
