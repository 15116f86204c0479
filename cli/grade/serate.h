/* What `nonet grade --scale se` and `nonet serate` share: serate's options and its format. */
#pragma once

#include "grade/scale.h"

/* One puzzle, rated. */
typedef struct {
    nonet_se_rating rating;
    double seconds;
} SerateResult;

/* Reads --format, --pearl and --diamond, and gives each of the batch's threads a rater. */
void serate_start(const Call *call, Batch *batch);

nonet_status serate_rate(Job *job, SerateResult *result);

/* Appends the result as the format says. A word, unless NULL, stands in for each rating. */
void serate_put(Job *job, const SerateResult *result, const char *word);

/* A rating as it is written: 72 is "7.2". */
const char *serate_decimal(int tenths, char room[LABEL_SIZE]);

#define SERATE_CODES                                                                               \
    "%r ER, %p EP, %d ED, %R %P %D their rules, %g the input line, %n its ordinal, %e the time "   \
    "taken, %t a tab, %l a line end, %% a percent sign"

/* Adds the three ratings, given in tenths, under the key `se`. */
void serate_add_json(Json json, int er, int ep, int ed);
