/* What `nonet grade --scale se` and `nonet serate` share: serate's options and its format. */
#pragma once

#include "frame/batch.h"

typedef struct {
    const char *format; /* NULL if none was given */
    nonet_se_goal goal;
} SerateSettings;

/* One puzzle, rated. */
typedef struct {
    nonet_se_rating rating;
    double seconds;
} SerateResult;

/* Reads --format, --pearl and --diamond, and gives each of the batch's threads a rater. */
SerateSettings serate_start(const Call *call, Batch *batch);

nonet_status serate_rate(Job *job, const SerateSettings *settings, const nonet_options *options,
                         SerateResult *result);

/* Appends the result as the format says. A word, unless NULL, stands in for each rating. */
void serate_put(Job *job, const SerateSettings *settings, const SerateResult *result,
                const char *word);

void serate_put_tenths(Buffer *out, int tenths);

#define SERATE_CODES                                                                               \
    "%r ER, %p EP, %d ED, %R %P %D their rules, %g the input line, %n its ordinal, %e the time "   \
    "taken, %t a tab, %l a line end, %% a percent sign"
