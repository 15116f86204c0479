/* Nonet's own scale: a level and a score. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "grade/scale.h"

typedef struct {
    int version;
    bool why;
} Settings;

static void *start(const Call *call, Batch *batch)
{
    Settings *settings = must(malloc(sizeof *settings));
    settings->version =
        (int)option_number(call, "scale-version", NONET_GRADE_VERSION, 1, NONET_GRADE_VERSION);
    settings->why = option_given(call, "why");
    batch->chunk_size = 128;
    return settings;
}

static void put_json(Buffer *out, const nonet_grade *grade, const Settings *settings)
{
    buffer_add(out, "{\"level\":\"%s\",\"score\":%" PRIu32 ",\"version\":%d",
               nonet_grade_level(grade), nonet_grade_score(grade), settings->version);
    if (settings->why) {
        int open_cells;
        const char *bottleneck = nonet_grade_bottleneck(grade, &open_cells);
        if (bottleneck)
            buffer_add(out, ",\"bottleneck\":{\"technique\":\"%s\",\"open_cells\":%d}", bottleneck,
                       open_cells);
        buffer_put(out, ",\"techniques\":[");
        int count;
        uint32_t points;
        const char *id;
        for (size_t i = 0; (id = nonet_grade_technique(grade, i, &count, &points)); i++)
            buffer_add(out, "%s{\"technique\":\"%s\",\"count\":%d,\"points\":%" PRIu32 "}",
                       i ? "," : "", id, count, points);
        buffer_put_char(out, ']');
    }
    buffer_put_char(out, '}');
}

static void put_reasons_line(Buffer *out, const nonet_grade *grade)
{
    int open_cells;
    const char *bottleneck = nonet_grade_bottleneck(grade, &open_cells);
    if (bottleneck)
        buffer_add(out, " bottleneck: %s with %d cells open; used:", bottleneck, open_cells);
    int count;
    const char *id;
    for (size_t i = 0; (id = nonet_grade_technique(grade, i, &count, NULL)); i++)
        buffer_add(out, "%s %d %s", i ? "," : "", count, id);
}

static void put_reasons_table(Buffer *out, const nonet_grade *grade)
{
    int open_cells;
    const char *bottleneck = nonet_grade_bottleneck(grade, &open_cells);
    if (!bottleneck)
        return;
    buffer_add(out, "\n\n  %-22s %5s %7s\n", "technique", "count", "points");
    int count;
    uint32_t points;
    const char *id;
    for (size_t i = 0; (id = nonet_grade_technique(grade, i, &count, &points)); i++) {
        buffer_add(out, "  %-22s %5d", id, count);
        if (points)
            buffer_add(out, " %7" PRIu32, points);
        buffer_put_char(out, '\n');
    }
    buffer_add(out, "\nThe bottleneck is %s, first needed with %d cells open.", bottleneck,
               open_cells);
}

static void put_text(Job *job, const nonet_grade *grade, const Settings *settings)
{
    buffer_put(job->out, nonet_grade_level(grade));
    buffer_put_char(job->out, ' ');
    buffer_put_number(job->out, nonet_grade_score(grade));
    if (settings->why)
        (job->alone ? put_reasons_table : put_reasons_line)(job->out, grade);
}

static nonet_status rate(Job *job, const void *context, const nonet_options *options,
                         Rating *rating)
{
    const Settings *settings = context;
    nonet_grade *grade;
    nonet_status status = nonet_grade_puzzle(job_puzzle(job), settings->version, options, &grade);
    if (status != NONET_OK)
        return status;
    rating->verdict = nonet_grade_verdict(grade);
    if (rating->verdict == NONET_UNIQUE) {
        const char *level = nonet_grade_level(grade);
        snprintf(rating->label, sizeof rating->label, "%s", level);
        while (strcmp(nonet_level_name((size_t)rating->rank), level) != 0)
            rating->rank++;
        if (job->json)
            put_json(job->out, grade, settings);
        else
            put_text(job, grade, settings);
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

const Scale nonet_scale = {.name = "nonet", .title = "level", .start = start, .rate = rate};
