/* Sudoku Explainer's scale: ER, EP and ED. */
#include <stdio.h>
#include <stdlib.h>

#include "grade/scale.h"
#include "grade/serate.h"

static void *start(const Call *call, Batch *batch)
{
    if (option_given(call, "format") && option_given(call, "json"))
        usage_error(call, "--format and --json cannot be used together");
    SerateSettings *settings = must(malloc(sizeof *settings));
    *settings = serate_start(call, batch);
    return settings;
}

static void put_json(Buffer *out, const nonet_se_rating *rating)
{
    buffer_put(out, "{\"se\":{\"er\":");
    serate_put_tenths(out, rating->er);
    buffer_put(out, ",\"ep\":");
    serate_put_tenths(out, rating->ep);
    buffer_put(out, ",\"ed\":");
    serate_put_tenths(out, rating->ed);
    buffer_put_char(out, '}');
    if (*rating->er_rule) {
        buffer_put(out, ",\"rule\":");
        buffer_put_json(out, rating->er_rule);
    }
    buffer_put_char(out, '}');
}

static nonet_status rate(Job *job, const void *context, const nonet_options *options,
                         Rating *rating)
{
    const SerateSettings *settings = context;
    SerateResult result;
    nonet_status status = serate_rate(job, settings, options, &result);
    if (status != NONET_OK)
        return status;
    rating->verdict = result.rating.verdict;
    if (rating->verdict != NONET_UNIQUE) {
        if (settings->format)
            serate_put(job, settings, &result, nonet_verdict_name(rating->verdict));
        return NONET_OK;
    }
    rating->rank = result.rating.er;
    snprintf(rating->label, sizeof rating->label, "%d.%d", rating->rank / 10, rating->rank % 10);
    if (job->json)
        put_json(job->out, &result.rating);
    else
        serate_put(job, settings, &result, NULL);
    return NONET_OK;
}

const Option se_scale_options[] = {
    {"format", VALUE("FORMAT"), "With --scale se, print this for each puzzle: " SERATE_CODES, 0},
    {"input", &input_file_value, "With --scale se, read this file, as serate does", 0},
    {"pearl", NULL, "With --scale se, stop with an ER of 20.0 once it exceeds EP", 0},
    {"diamond", NULL, "Like --pearl, and also stop if EP exceeds ED", 0},
    {0},
};

const Scale se_scale = {.name = "se", .title = "ER", .start = start, .rate = rate};
