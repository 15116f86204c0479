/* nonet techniques: the catalogue, and the course. */
#include <jansson.h>
#include <strings.h>

#include "frame/output.h"
#include "frame/puzzle.h"
#include "learn/ladder.h"
#include "learn/step_text.h"

static const char *info(const char *id, nonet_technique_field field)
{
    return nonet_technique_info(id, field);
}

static const char *words(const char *id, nonet_technique_field field)
{
    return translated(info(id, field));
}

static void put_names(Text *out, const char *id)
{
    for (const char *at = words(id, NONET_TECHNIQUE_NAMES); *at; at++) {
        if (*at == ';')
            text_put(out, "; ");
        else
            text_put_char(out, *at);
    }
}

static void put_json(Text *out, const char *id)
{
    Json json = json_begin(out);
    json_add_string(json, "id", id);
    json_add_parts(json, "names", words(id, NONET_TECHNIQUE_NAMES), ";");
    json_add_string(json, "family", info(id, NONET_TECHNIQUE_FAMILY));
    json_add_string(json, "level", info(id, NONET_TECHNIQUE_LEVEL));
    json_add_string(json, "summary", words(id, NONET_TECHNIQUE_SUMMARY));
    json_add_string(json, "bounds", words(id, NONET_TECHNIQUE_BOUNDS));
    json_add_string(json, "example", info(id, NONET_TECHNIQUE_EXAMPLE));
    json_add_parts(json, "assumes", info(id, NONET_TECHNIQUE_ASSUMES), ",");
    json_add_bool(json, "default", nonet_options_uses(NULL, id));
    Json variants = json_add_list(json, "variants");
    for (size_t i = 0; nonet_technique_variant(id, i); i++)
        json_add_string(variants, NULL, translated(nonet_technique_variant(id, i)));
    json_add_string(json, "restates", info(id, NONET_TECHNIQUE_RESTATES));
    json_add_parts(json, "builds_on", info(id, NONET_TECHNIQUE_BUILDS_ON), ",");
    json_add_string(json, "lesson", info(id, NONET_TECHNIQUE_LESSON));
    text_put(out, "\n");
}

static void put_row(Text *out, const char *id)
{
    const char *names = words(id, NONET_TECHNIQUE_NAMES);
    text_add(out, "%-25s ", id);
    put_padded(out, words(id, NONET_TECHNIQUE_FAMILY), 14);
    text_put(out, " ");
    put_padded(out, words(id, NONET_TECHNIQUE_LEVEL), 9);
    text_add(out, " %.*s", (int)strcspn(names, ";"), names);
    if (!nonet_options_uses(NULL, id))
        text_put(out, translated(" (on request)"));
    if (*info(id, NONET_TECHNIQUE_RESTATES))
        PUT_FILLED(out, translated(" (restates {})"), info(id, NONET_TECHNIQUE_RESTATES));
    text_put(out, "\n");
}

static void put_example_step(Job *job, const char *id)
{
    nonet_puzzle *puzzle = puzzle_from_line(info(id, NONET_TECHNIQUE_EXAMPLE));
    nonet_options *options = must(nonet_options_new());
    nonet_options_only(options, id);
    language_apply(options);
    nonet_steps *steps;
    must_succeed(nonet_hint(puzzle, options, &steps));
    put_step(job, 0, nonet_steps_get(steps, 0));
    nonet_steps_free(steps);
    nonet_options_free(options);
    nonet_puzzle_free(puzzle);
}

static void put_page(Text *out, const char *id)
{
    Job page = {.out = out, .alone = true};
    text_put(out, out->length ? "\n" : "");
    put_row(out, id);
    text_put(out, translated("Names: "));
    put_names(out, id);
    text_put(out, "\n\n");
    put_paragraph(&page, 2, words(id, NONET_TECHNIQUE_SUMMARY));
    if (*words(id, NONET_TECHNIQUE_BOUNDS)) {
        text_add(out, "\n%s\n", translated("Bounds:"));
        put_paragraph(&page, 2, words(id, NONET_TECHNIQUE_BOUNDS));
    }
    if (*info(id, NONET_TECHNIQUE_EXAMPLE)) {
        text_add(out, "\n%s%s\n", translated("Example: "), info(id, NONET_TECHNIQUE_EXAMPLE));
        put_example_step(&page, id);
    }
    if (*info(id, NONET_TECHNIQUE_BUILDS_ON))
        text_add(out, "\n%s%s\n", translated("Builds on: "), info(id, NONET_TECHNIQUE_BUILDS_ON));
}

static void put_lesson(Text *out, const char *id)
{
    Job page = {.out = out, .alone = true};
    char *lesson = must(nonet_lesson_text(id));
    text_put(out, "\n");
    for (char *line = lesson, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        if (*line && *line != ' ')
            put_paragraph(&page, 0, line);
        else
            text_add(out, "%s\n", line);
    }
    nonet_free(lesson);
}

static void put_lesson_row(Text *out, size_t number, const char *id, bool as_json)
{
    char *line = must(nonet_lesson_json(id));
    json_t *lesson = must(json_loads(line, 0, NULL));
    if (as_json)
        text_add(out, "%s\n", line);
    else
        text_add(out, "%2zu  %-20s %-31s %s\n", number, id,
                 json_string_value(json_object_get(lesson, "chapter")),
                 json_string_value(json_object_get(lesson, "title")));
    json_decref(lesson);
    nonet_free(line);
}

static bool teaches_any(const char *lesson, const nonet_options *chosen)
{
    const char *(*const lists[])(size_t) = {nonet_technique_id, nonet_variant_technique_id}, *id;
    for (int list = 0; list < 2; list++)
        for (size_t i = 0; (id = lists[list](i)); i++)
            if (nonet_options_uses(chosen, id) &&
                strcmp(info(id, NONET_TECHNIQUE_LESSON), lesson) == 0)
                return true;
    return false;
}

/* A step's title, such as M-Wing, stands for the first technique that prints it. */
static const char *with_title_resolved(const char *name)
{
    bool unused;
    if (nonet_case_uses(NULL, name, &unused) == NONET_OK)
        return name;
    const char *id, *title;
    for (size_t i = 0; (id = nonet_technique_id(i)); i++)
        for (size_t j = 0; (title = nonet_technique_variant(id, j)); j++)
            if (strcasecmp(title, name) == 0)
                return id;
    return name;
}

/* A level, or "all", goes on meaning the techniques of classic Sudoku. */
static bool selects_for_variants(const char *name, const char *id)
{
    nonet_options *chosen = must(nonet_options_new());
    nonet_options_only(chosen, name);
    bool is_selected = nonet_options_uses(chosen, id);
    const char *classic;
    for (size_t i = 0; is_selected && (classic = nonet_technique_id(i)); i++)
        is_selected = !nonet_options_uses(chosen, classic);
    nonet_options_free(chosen);
    return is_selected;
}

static bool is_asked_for_variants(const Call *call, const char *id)
{
    for (size_t i = 0; i < call->operand_count; i++)
        if (selects_for_variants(with_title_resolved(call->operands[i]), id))
            return true;
    return false;
}

static Outcome run(const Call *call)
{
    size_t asked = call->operand_count;
    nonet_options *chosen = must(nonet_options_new());
    for (size_t i = 0; i < asked; i++) {
        const char *name = with_title_resolved(call->operands[i]);
        require_techniques(call, name);
        (i ? nonet_options_with : nonet_options_only)(chosen, name);
    }

    Text out = {0};
    bool as_json = option_given(call, "json"), lists_lessons = option_given(call, "lessons");
    bool in_english = strcmp(chosen_language(), "en") == 0; /* as the lessons are */
    const char *id;
    for (size_t i = 0; !lists_lessons && (id = nonet_technique_id(i)); i++)
        if (!asked || nonet_options_uses(chosen, id))
            (as_json ? put_json : asked ? put_page : put_row)(&out, id);
    for (size_t i = 0; !lists_lessons && (id = nonet_variant_technique_id(i)); i++)
        if (is_asked_for_variants(call, id))
            (as_json ? put_json : put_page)(&out, id);
    for (size_t i = 0; (id = nonet_lesson_id(i)); i++) {
        if (lists_lessons && (!asked || teaches_any(id, chosen)))
            put_lesson_row(&out, i + 1, id, as_json);
        else if (asked && !as_json && in_english && teaches_any(id, chosen))
            put_lesson(&out, id);
    }
    output_save(NULL, out.chars, out.length);
    text_free(&out);
    nonet_options_free(chosen);
    return OUTCOME_POSITIVE;
}

static const Option options[] = {
    {"lessons", NULL, "List the course's lessons in order; with --json, each whole", 0}, {0}};

const Command techniques_command = {
    .name = "techniques",
    .summary = "List the techniques, or describe and teach some",
    .operands = "[NAME...]",
    .operand_value = &technique_list_value,
    .description =
        "Lists each technique's id, family, level and title, easiest first. Those marked 'on "
        "request' run only when --only, --with or --technique names them. Given ids, names, "
        "families, levels or the titles of steps, it describes those techniques with a worked "
        "example, and then prints the lessons that teach them, which are in English alone. The "
        "family 'clues' has the techniques for variants.",
    .examples = "nonet techniques\n"
                "nonet techniques x-wing 'Locked Candidates'\n"
                "nonet techniques --json wings\n"
                "nonet techniques --lessons\n",
    .options = {options, language_options, json_options},
    .run = run,
};
