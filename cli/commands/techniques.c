/* nonet techniques: the catalogue. */
#include "frame/output.h"
#include "learn/ladder.h"
#include "learn/step_text.h"

static const char *info(const char *id, nonet_technique_field field)
{
    return nonet_technique_info(id, field);
}

static int title_length(const char *id)
{
    return (int)strcspn(info(id, NONET_TECHNIQUE_NAMES), ";");
}

static void put_names(Buffer *out, const char *id, const char *separator)
{
    for (const char *at = info(id, NONET_TECHNIQUE_NAMES); *at; at++) {
        if (*at == ';')
            buffer_put(out, separator);
        else
            buffer_put_char(out, *at);
    }
}

static void put_json(Buffer *out, const char *id)
{
    static const struct {
        const char *key;
        nonet_technique_field field;
    } members[] = {{"family", NONET_TECHNIQUE_FAMILY},
                   {"level", NONET_TECHNIQUE_LEVEL},
                   {"summary", NONET_TECHNIQUE_SUMMARY},
                   {"bounds", NONET_TECHNIQUE_BOUNDS},
                   {"example", NONET_TECHNIQUE_EXAMPLE}};
    buffer_add(out, "{\"id\":\"%s\",\"names\":[\"", id);
    put_names(out, id, "\",\"");
    buffer_put(out, "\"]");
    for (size_t i = 0; i < sizeof members / sizeof *members; i++) {
        buffer_add(out, ",\"%s\":", members[i].key);
        buffer_put_json(out, info(id, members[i].field));
    }
    const char *assumes = info(id, NONET_TECHNIQUE_ASSUMES);
    buffer_add(out, *assumes ? ",\"assumes\":[\"%s\"]" : ",\"assumes\":[%s]", assumes);
    buffer_add(out, ",\"default\":%s}\n", nonet_options_uses(NULL, id) ? "true" : "false");
}

static void put_row(Buffer *out, const char *id)
{
    buffer_add(out, "%-25s %-14s %-9s %.*s%s\n", id, info(id, NONET_TECHNIQUE_FAMILY),
               info(id, NONET_TECHNIQUE_LEVEL), title_length(id), info(id, NONET_TECHNIQUE_NAMES),
               nonet_options_uses(NULL, id) ? "" : " (on request)");
}

static void put_example_step(Job *job, const char *id)
{
    const char *example = info(id, NONET_TECHNIQUE_EXAMPLE);
    nonet_puzzle *puzzle = NULL;
    nonet_puzzle_parse(example, strlen(example), &puzzle, NULL);
    nonet_options *options = must(nonet_options_new());
    nonet_options_only(options, id);
    nonet_steps *steps = NULL;
    nonet_hint(must(puzzle), options, &steps);
    put_step(job, 0, nonet_steps_get(must(steps), 0));
    nonet_steps_free(steps);
    nonet_options_free(options);
    nonet_puzzle_free(puzzle);
}

static void put_page(Buffer *out, const char *id)
{
    Job page = {.out = out, .alone = true};
    buffer_put(out, out->length ? "\n" : "");
    put_row(out, id);
    buffer_put(out, "Names: ");
    put_names(out, id, "; ");
    buffer_put(out, "\n\n");
    put_paragraph(&page, 2, info(id, NONET_TECHNIQUE_SUMMARY));
    if (*info(id, NONET_TECHNIQUE_BOUNDS)) {
        buffer_put(out, "\nBounds:\n");
        put_paragraph(&page, 2, info(id, NONET_TECHNIQUE_BOUNDS));
    }
    buffer_add(out, "\nExample: %s\n", info(id, NONET_TECHNIQUE_EXAMPLE));
    put_example_step(&page, id);
}

static Outcome run(const Call *call)
{
    size_t asked = call_operand_count(call);
    nonet_options *chosen = must(nonet_options_new());
    for (size_t i = 0; i < asked; i++) {
        require_techniques(call, call_operand(call, i));
        (i ? nonet_options_with : nonet_options_only)(chosen, call_operand(call, i));
    }

    Buffer out = {0};
    const char *id;
    for (size_t i = 0; (id = nonet_technique_id(i)); i++)
        if (!asked || nonet_options_uses(chosen, id))
            (option_given(call, "json") ? put_json : asked ? put_page : put_row)(&out, id);
    output_save(NULL, out.chars, out.length);
    buffer_free(&out);
    nonet_options_free(chosen);
    return OUTCOME_POSITIVE;
}

const Command techniques_command = {
    .name = "techniques",
    .group = GROUP_LEARN,
    .order = 50,
    .summary = "List the techniques, or describe some",
    .operands = "[NAME...]",
    .operand_value = &technique_list_value,
    .description =
        "Lists each technique's id, family, level and title, easiest first. Those marked 'on "
        "request' run only when --only, --with or --technique names them. Given ids, names, "
        "families or levels, it describes those techniques with a worked example.",
    .examples = "nonet techniques\n"
                "nonet techniques x-wing 'Locked Candidates'\n"
                "nonet techniques --json wings\n",
    .options = {json_options},
    .run = run,
};
