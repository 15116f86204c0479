#include "learn/ladder.h"

#include <stdlib.h>

#include "learn/language.h"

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
    {"order", &technique_list_value,
     "Try these techniques first, in this order; singles that are not listed stay ahead", 0},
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

static bool is_known(const char *list)
{
    bool unused;
    return nonet_case_uses(NULL, list, &unused) == NONET_OK;
}

void require_techniques(const Call *call, const char *list)
{
    if (is_known(list))
        return;
    char *rest = must(strdup(list));
    char *entry = strsep(&rest, ",");
    while (rest && is_known(entry))
        entry = strsep(&rest, ",");
    const char *meant = nearest_word(entry, &technique_list_value);
    if (meant)
        usage_error(call, "no technique is called '%s'; did you mean '%s'?", entry, meant);
    usage_error(call, "no technique is called '%s'; 'nonet techniques' lists them", entry);
}

Text option_techniques(const Call *call, const char *name)
{
    Text joined = {0};
    const char *list;
    for (size_t i = 0; (list = option_repeat(call, name, i)); i++) {
        require_techniques(call, list);
        text_add(&joined, "%s%s", i ? "," : "", list);
    }
    return joined;
}

static void choose_by(const Call *call, const char *name, nonet_options *options,
                      nonet_status (*choose)(nonet_options *, const char *))
{
    Text list = option_techniques(call, name);
    if (list.chars)
        choose(options, list.chars);
    text_free(&list);
}

static nonet_status set_order(nonet_options *options, const char *list)
{
    return nonet_options_set(options, "order", list);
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

nonet_options *ladder_options(const Call *call)
{
    nonet_options *options = batch_library_options();
    choose_by(call, "technique", options, nonet_options_only);
    choose_by(call, "only", options, nonet_options_only);
    choose_by(call, "with", options, nonet_options_with);
    choose_by(call, "without", options, nonet_options_without);
    choose_by(call, "order", options, set_order);
    if (option_given(call, "no-uniqueness"))
        nonet_options_without(options, "uniqueness");
    apply_settings(call, options);
    nonet_options_set(options, "notation", option_word(call, "notation", "forum"));
    return options;
}
