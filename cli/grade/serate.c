#include "grade/serate.h"

#include "frame/progress.h"

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE
};

static const char default_format[] = "%r/%p/%d";

static void check_format(const Call *call, const char *format)
{
    for (const char *at = format; (at = strchr(at, '%')) && at[1]; at += 2)
        if (!strchr("rpdRPDgnetl%", at[1]))
            usage_error(call, "--format has an unknown code in '%s'. The codes are %s.", at,
                        SERATE_CODES);
}

static void *start_thread(const void *context)
{
    return must(nonet_se_rater_new());
}

static void end_thread(void *rater)
{
    nonet_se_rater_free(rater);
}

SerateSettings serate_start(const Call *call, Batch *batch)
{
    SerateSettings settings = {.format = option_text(call, "format", NULL),
                               .goal = option_given(call, "diamond") ? NONET_SE_DIAMOND
                                       : option_given(call, "pearl") ? NONET_SE_PEARL
                                                                     : NONET_SE_ANY};
    if (settings.format) {
        check_format(call, settings.format);
        batch->own_notes = true;
    }
    batch->start_thread = start_thread;
    batch->end_thread = end_thread;
    batch->chunk_size = 128;
    return settings;
}

nonet_status serate_rate(Job *job, const SerateSettings *settings, const nonet_options *options,
                         SerateResult *result)
{
    double start = progress_clock();
    nonet_se_rater_set_goal(job->state, settings->goal);
    nonet_status status = nonet_se_rate(job->state, job_puzzle(job), options, &result->rating);
    result->seconds = progress_clock() - start;
    return status;
}

void serate_put_tenths(Buffer *out, int tenths)
{
    buffer_put_number(out, (uint64_t)tenths / 10);
    buffer_put_char(out, '.');
    buffer_put_char(out, (char)('0' + tenths % 10));
}

static void put_duration(Buffer *out, double seconds)
{
    int whole = (int)seconds;
    if (whole < MINUTE)
        buffer_add(out, "%.2fs", seconds);
    else if (whole < HOUR)
        buffer_add(out, "%dm%02ds", whole / MINUTE, whole % MINUTE);
    else
        buffer_add(out, "%dh%02dm", whole / HOUR, whole % HOUR / MINUTE);
}

static void put_code(Job *job, char code, const SerateResult *result, const char *word)
{
    const nonet_se_rating *rating = &result->rating;
    Buffer *out = job->out;
    switch (code) {
    case 'r':
    case 'p':
    case 'd':
        if (word)
            buffer_put(out, word);
        else
            serate_put_tenths(out, code == 'r'   ? rating->er
                                   : code == 'p' ? rating->ep
                                                 : rating->ed);
        break;
    case 'R':
    case 'P':
    case 'D':
        buffer_put(out, code == 'R'   ? rating->er_rule
                        : code == 'P' ? rating->ep_rule
                                      : rating->ed_rule);
        break;
    case 'g':
        if (job->text_length)
            buffer_append(out, job->text, job->text_length);
        else
            buffer_append(out, job->cells, job->cell_count);
        break;
    case 'n':
        buffer_put_number(out, job->index + 1);
        break;
    case 'e':
        put_duration(out, result->seconds);
        break;
    default:
        buffer_put(out, code == 't' ? "\t" : code == 'l' ? "\n" : "%");
    }
}

void serate_put(Job *job, const SerateSettings *settings, const SerateResult *result,
                const char *word)
{
    for (const char *at = settings->format ? settings->format : default_format; *at; at++) {
        if (*at == '%' && at[1])
            put_code(job, *++at, result, word);
        else
            buffer_put_char(job->out, *at);
    }
}
