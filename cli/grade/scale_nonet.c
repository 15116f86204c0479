/* Nonet's own scale: a level and a score. */
#include <inttypes.h>
#include <stdio.h>

#include "grade/scale.h"
#include "learn/language.h"

static int version; /* set before any thread starts */

static void start(const Call *call, Batch *batch)
{
    version =
        (int)option_number(call, "scale-version", NONET_GRADE_VERSION, 1, NONET_GRADE_VERSION);
    batch->chunk_size = 128;
}

static void put_json(Job *job, const nonet_grade *grade)
{
    Json json = json_begin(job->out);
    json_add_string(json, "level", nonet_grade_level(grade));
    json_add_number(json, "score", nonet_grade_score(grade));
    json_add_number(json, "version", (uint64_t)version);
    if (!option_given(job->call, "why"))
        return;
    int count;
    const char *id = nonet_grade_bottleneck(grade, &count);
    if (id) {
        Json bottleneck = json_add_object(json, "bottleneck");
        json_add_string(bottleneck, "technique", id);
        json_add_number(bottleneck, "open_cells", (uint64_t)count);
    }
    Json uses = json_add_list(json, "techniques");
    uint32_t points;
    for (size_t i = 0; (id = nonet_grade_technique(grade, i, &count, &points)); i++) {
        Json use = json_add_object(uses, NULL);
        json_add_string(use, "technique", id);
        json_add_number(use, "count", (uint64_t)count);
        json_add_number(use, "points", points);
    }
}

static void put_reasons_line(Text *out, const nonet_grade *grade)
{
    int open_cells;
    const char *bottleneck = nonet_grade_bottleneck(grade, &open_cells);
    if (bottleneck)
        PUT_FILLED(out, translated(" bottleneck: {} with {} cells open; used:"), bottleneck,
                   DECIMAL(open_cells));
    int count;
    const char *id;
    for (size_t i = 0; (id = nonet_grade_technique(grade, i, &count, NULL)); i++)
        text_add(out, "%s %d %s", i ? "," : "", count, id);
}

static void put_reasons_table(Text *out, const nonet_grade *grade)
{
    int open_cells;
    const char *bottleneck = nonet_grade_bottleneck(grade, &open_cells);
    if (!bottleneck)
        return;
    text_add(out, "\n\n  %s\n", translated("technique              count  points"));
    int count;
    uint32_t points;
    const char *id;
    for (size_t i = 0; (id = nonet_grade_technique(grade, i, &count, &points)); i++) {
        text_add(out, "  %-22s %5d", id, count);
        if (points)
            text_add(out, " %7" PRIu32, points);
        text_put_char(out, '\n');
    }
    text_put_char(out, '\n');
    PUT_FILLED(out, translated("The bottleneck is {}, first needed with {} cells open."),
               bottleneck, DECIMAL(open_cells));
}

static void put_text(Job *job, const nonet_grade *grade)
{
    text_put(job->out, translated(nonet_grade_level(grade)));
    text_put_char(job->out, ' ');
    text_put_number(job->out, nonet_grade_score(grade));
    if (option_given(job->call, "why"))
        (job->alone ? put_reasons_table : put_reasons_line)(job->out, grade);
}

static nonet_status rate(Job *job, Rating *rating)
{
    nonet_grade *grade;
    nonet_status status = nonet_grade_puzzle(job_puzzle(job), version, job->options, &grade);
    if (status != NONET_OK)
        return status;
    rating->verdict = nonet_grade_verdict(grade);
    if (rating->verdict == NONET_UNIQUE) {
        const char *level = nonet_grade_level(grade);
        snprintf(rating->label, sizeof rating->label, "%s", level);
        rating->rank = level_rank(level);
        if (job->json)
            put_json(job, grade);
        else
            put_text(job, grade);
    }
    nonet_grade_free(grade);
    return NONET_OK;
}

const Option nonet_scale_options[] = {
    {"why", NULL, "Add the techniques used, their counts and the bottleneck", 0},
    {"scale-version", VALUE("N"),
     "Grade by this version of Nonet's scale, which never changes (default 1)", 0},
    {0},
};

const Scale nonet_scale = {"nonet", "level", nonet_scale_options, start, rate};
