/* Sudoku Explainer's scale: ER, EP and ED. */
#include "grade/serate.h"

static void start(const Call *call, Batch *batch)
{
    if (option_given(call, "format") && option_given(call, "json"))
        usage_error(call, "--format and --json cannot be used together");
    serate_start(call, batch);
}

static void put_json(Json json, const nonet_se_rating *rating)
{
    serate_add_json(json, rating->er, rating->ep, rating->ed);
    if (*rating->er_rule)
        json_add_string(json, "rule", rating->er_rule);
}

static nonet_status rate(Job *job, Rating *rating)
{
    SerateResult result;
    nonet_status status = serate_rate(job, &result);
    if (status != NONET_OK)
        return status;
    rating->verdict = result.rating.verdict;
    if (rating->verdict != NONET_UNIQUE) {
        if (option_given(job->call, "format"))
            serate_put(job, &result, nonet_verdict_name(rating->verdict));
        return NONET_OK;
    }
    rating->rank = result.rating.er;
    serate_decimal(rating->rank, rating->label);
    if (job->json)
        put_json(json_begin(job->out), &result.rating);
    else
        serate_put(job, &result, NULL);
    return NONET_OK;
}

const Option se_scale_options[] = {
    {"format", VALUE("FORMAT"), "With --scale se, print this for each puzzle: " SERATE_CODES, 0},
    {"input", &input_file_value, "With --scale se, read this file, as serate does", 0},
    {"pearl", NULL, "With --scale se, stop with an ER of 20.0 once it exceeds EP", 0},
    {"diamond", NULL, "Like --pearl, and also stop if EP exceeds ED", 0},
    {0},
};

const Scale se_scale = {"se", "ER", se_scale_options, start, rate};
