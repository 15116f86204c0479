#include "grade/serate.h"

#include <stdio.h>

#include "frame/progress.h"

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE
};

static void *start_thread(const Job *job)
{
    nonet_se_rater *rater = must(nonet_se_rater_new());
    if (option_given(job->call, "diamond"))
        nonet_se_rater_set_goal(rater, NONET_SE_DIAMOND);
    else if (option_given(job->call, "pearl"))
        nonet_se_rater_set_goal(rater, NONET_SE_PEARL);
    return rater;
}

static void end_thread(void *rater)
{
    nonet_se_rater_free(rater);
}

void serate_start(const Call *call, Batch *batch)
{
    for (const char *at = option_text(call, "format", ""); (at = strchr(at, '%')) && at[1]; at += 2)
        if (!strchr("rpdRPDgnetl%", at[1]))
            usage_error(call, "--format has an unknown code in '%s'. The codes are %s.", at,
                        SERATE_CODES);
    batch->own_notes |= option_given(call, "format");
    batch->start_thread = start_thread;
    batch->end_thread = end_thread;
    batch->chunk_size = 128;
}

nonet_status serate_rate(Job *job, SerateResult *result)
{
    double start = progress_clock();
    nonet_status status = nonet_se_rate(job->state, job_puzzle(job), job->options, &result->rating);
    result->seconds = progress_clock() - start;
    return status;
}

const char *serate_decimal(int tenths, char room[LABEL_SIZE])
{
    snprintf(room, LABEL_SIZE, "%d.%d", tenths / 10, tenths % 10);
    return room;
}

static void put_duration(Text *out, double seconds)
{
    int whole = (int)seconds;
    if (whole < MINUTE)
        text_add(out, "%.2fs", seconds);
    else if (whole < HOUR)
        text_add(out, "%dm%02ds", whole / MINUTE, whole % MINUTE);
    else
        text_add(out, "%dh%02dm", whole / HOUR, whole % HOUR / MINUTE);
}

static void put_code(Job *job, char code, const SerateResult *result, const char *word)
{
    const nonet_se_rating *rating = &result->rating;
    int value = code == 'r' ? rating->er : code == 'p' ? rating->ep : rating->ed;
    const char *rule = code == 'R'   ? rating->er_rule
                       : code == 'P' ? rating->ep_rule
                                     : rating->ed_rule;
    job->keeps_puzzle |= code == 'g';
    if (strchr("rpd", code))
        text_put(job->out, word ? word : serate_decimal(value, (char[LABEL_SIZE]){0}));
    else if (strchr("RPD", code))
        text_put(job->out, rule);
    else if (code == 'g' && job->text_length)
        text_append(job->out, job->text, job->text_length);
    else if (code == 'g')
        text_append(job->out, job->cells, job->cell_count);
    else if (code == 'n')
        text_put_number(job->out, job->index + 1);
    else if (code == 'e')
        put_duration(job->out, result->seconds);
    else
        text_put(job->out, code == 't' ? "\t" : code == 'l' ? "\n" : "%");
}

void serate_put(Job *job, const SerateResult *result, const char *word)
{
    for (const char *at = option_text(job->call, "format", "%r/%p/%d"); *at; at++) {
        if (*at == '%' && at[1])
            put_code(job, *++at, result, word);
        else
            text_put_char(job->out, *at);
    }
}

void serate_add_json(Json json, int er, int ep, int ed)
{
    char room[LABEL_SIZE];
    Json values = json_add_object(json, "se");
    json_add_literal(values, "er", serate_decimal(er, room));
    json_add_literal(values, "ep", serate_decimal(ep, room));
    json_add_literal(values, "ed", serate_decimal(ed, room));
}
