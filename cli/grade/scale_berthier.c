/* Berthier's ratings: W and B, the depth of trial and error, and BxB. Each is a number, or a reason
 * that it has none. */
#include <limits.h>
#include <stdio.h>

#include "grade/scale.h"

static const char *reason_for(int value)
{
    return value == NONET_RATING_NONE ? "none" : "gave-up";
}

/* In --summary the bars without a number come last. */
static void label(Rating *rating, int value)
{
    rating->rank = value >= 0 ? value : INT_MAX + value;
    if (value >= 0)
        snprintf(rating->label, sizeof rating->label, "%d", value);
    else
        snprintf(rating->label, sizeof rating->label, "%s",
                 value == NONET_RATING_NONE ? "unrated" : reason_for(value));
}

static void put_text(Job *job, const char *name, int value)
{
    if (value >= 0)
        text_add(job->out, "%s=%d", name, value);
    else
        text_add(job->out, "%s=%s", name, reason_for(value));
}

static void put_json(Json ratings, const char *key, const char *reason_key, int value)
{
    if (value >= 0) {
        json_add_number(ratings, key, (uint64_t)value);
    } else {
        json_add_literal(ratings, key, "null");
        json_add_string(ratings, reason_key, reason_for(value));
    }
}

static nonet_status rate_whip(Job *job, Rating *rating)
{
    int whip, braid;
    nonet_status status = nonet_rate_whip(job_puzzle(job), job->options, &rating->verdict, &whip);
    if (status == NONET_OK)
        status = nonet_rate_braid(job_puzzle(job), job->options, &rating->verdict, &braid);
    if (status != NONET_OK || rating->verdict != NONET_UNIQUE)
        return status;
    label(rating, whip);
    if (job->json) {
        Json ratings = json_add_object(json_begin(job->out), "whip");
        put_json(ratings, "w", "w_status", whip);
        put_json(ratings, "b", "b_status", braid);
    } else {
        put_text(job, "W", whip);
        put_text(job, " B", braid);
    }
    return NONET_OK;
}

static nonet_status rate_depth(Job *job, Rating *rating)
{
    int depth;
    nonet_status status = nonet_rate_depth(job_puzzle(job), job->options, &rating->verdict, &depth);
    if (status != NONET_OK || rating->verdict != NONET_UNIQUE)
        return status;
    label(rating, depth);
    if (job->json)
        put_json(json_add_object(json_begin(job->out), "depth"), "te", "te_status", depth);
    else
        put_text(job, "T&E", depth);
    return NONET_OK;
}

static nonet_status rate_bxb(Job *job, Rating *rating)
{
    int bxb;
    nonet_status status = nonet_rate_bxb(job_puzzle(job), job->options, &rating->verdict, &bxb);
    if (status != NONET_OK || rating->verdict != NONET_UNIQUE)
        return status;
    label(rating, bxb);
    if (job->json)
        put_json(json_add_object(json_begin(job->out), "bxb"), "p", "p_status", bxb);
    else
        put_text(job, "BxB", bxb);
    return NONET_OK;
}

const Scale bxb_scale = {.name = "bxb", .title = "BxB", .rate = rate_bxb};
const Scale whip_scale = {.name = "whip", .title = "W", .rate = rate_whip};
const Scale depth_scale = {.name = "depth", .title = "depth", .rate = rate_depth};
