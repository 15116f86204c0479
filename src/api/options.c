#include "api/options.h"

#include <stdlib.h>
#include <string.h>

#include "api/setting.h"

nonet_options options_or_defaults(const nonet_options *options)
{
    if (options)
        return *options;
    return (nonet_options){.choice.techniques = techniques_by_default(),
                           .parameters = DEFAULT_PARAMETERS};
}

nonet_options *nonet_options_new(void)
{
    nonet_options *options = malloc(sizeof *options);
    if (options)
        *options = options_or_defaults(NULL);
    return options;
}

void nonet_options_free(nonet_options *options)
{
    free(options);
}

void nonet_options_set_progress(nonet_options *options, nonet_progress_fn progress, void *context)
{
    options->monitor.progress = progress;
    options->monitor.progress_context = context;
}

void nonet_options_set_parallel(nonet_options *options, nonet_parallel_fn parallel, void *context)
{
    options->monitor.parallel = parallel;
    options->monitor.parallel_context = context;
}

static nonet_status choose(nonet_options *options, const char *list, bool listed_become,
                           bool others_stay)
{
    TechniqueSet listed = {0};
    if (techniques_select(&listed, list))
        return NONET_ERROR_ARGUMENT;
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++) {
        bool *used = &options->choice.techniques.has[technique];
        *used = listed.has[technique] ? listed_become : others_stay && *used;
        options->choice.asked_for.has[technique] |= listed.has[technique];
        options->choice.added.has[technique] |=
            listed.has[technique] && listed_become && others_stay;
    }
    return NONET_OK;
}

nonet_status nonet_options_only(nonet_options *options, const char *list)
{
    return choose(options, list, true, false);
}

nonet_status nonet_options_with(nonet_options *options, const char *list)
{
    return choose(options, list, true, true);
}

nonet_status nonet_options_without(nonet_options *options, const char *list)
{
    return choose(options, list, false, true);
}

bool nonet_options_uses(const nonet_options *options, const char *id)
{
    Technique technique = technique_row(id);
    return technique != NO_TECHNIQUE &&
           options_or_defaults(options).choice.techniques.has[technique];
}

nonet_status nonet_options_set(nonet_options *options, const char *name, const char *value)
{
    Parameters *parameters = &options->parameters;
    int read = 0;
    if (strcmp(name, "notation") == 0 &&
        setting_choice(value, "forum yas nice-loop berthier if-then barker", &read))
        options->style.notation = read;
    else if (strcmp(name, "language") == 0 && language_with_code(value) != NO_LANGUAGE)
        options->style.language = language_with_code(value);
    else if (strcmp(name, "messages") == 0 && setting_choice(value, "no yes", &read))
        options->style.messages = read;
    else if (strcmp(name, "effort") == 0 && setting_number(value, 1, 1000, &read))
        parameters->effort = read;
    else if (strcmp(name, "max-length") == 0 && setting_number(value, 0, 80, &read))
        parameters->max_length = read;
    else if (strcmp(name, "trial-depth") == 0 && setting_number(value, 1, 3, &read))
        parameters->trial_depth = read;
    else if (strcmp(name, "trial-rules") == 0 &&
             setting_choice(value, "singles intersections subsets", &read))
        parameters->trial_rules = read;
    else if (strcmp(name, "overlay-level") == 0 && setting_number(value, 2, 4, &read))
        parameters->overlay_level = read;
    else if (strcmp(name, "tabling") == 0 && setting_choice(value, "chains nets", &read))
        parameters->tabling_nets = read;
    else if (strcmp(name, "sort") == 0 && setting_choice(value, "technique size progress", &read))
        options->choice.sort = read;
    else if (strcmp(name, "order") != 0 || !ladder_listed(value, &options->choice.order))
        return NONET_ERROR_ARGUMENT;
    return NONET_OK;
}

const Monitor *options_monitor(const nonet_options *options)
{
    return options ? &options->monitor : NULL;
}
