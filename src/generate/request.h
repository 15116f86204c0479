/* What is asked of the generator. */
#pragma once

#include "generate/symmetry.h"
#include "generate/variant/kind.h"
#include "step/catalogue.h"

enum {
    /* Every puzzle has at least 17 givens (McGuire, Tugemann and Civario, 2012). */
    FEWEST_CLUES = 17,
    DEFAULT_WORK_LIMIT = 500 * 1000,

    /* The Patterns Game knows no pearl or diamond that is rated as singles are, or lower. */
    LEAST_PEARL_SE = 25
};

/* Both ends belong to it. */
typedef struct {
    uint32_t least, most;
} Range;

#define ANY_NUMBER ((Range){0, UINT32_MAX})

typedef struct {
    Kind kind;
    Range clues, levels, scores;
    Range se, ep, ed; /* in tenths */
    bool pearl;       /* ER equals EP */
    bool diamond;     /* and ED too */
    Range bxb;
    Symmetry symmetry;
    Cells pattern; /* the cells to give; empty where any will do */
    bool minimal;  /* no single given can be spared */

    TechniqueSet needed; /* one of these must be; empty where none is named */
    TechniqueSet known;  /* these must be enough; empty where any will do */

    uint32_t work_limit; /* in tries, for each puzzle */
} Request;

static inline bool range_is_open(Range range)
{
    return range.least == 0 && range.most == UINT32_MAX;
}

/* 0 inside the range. */
static inline uint32_t range_distance(Range range, uint32_t value)
{
    if (value < range.least)
        return range.least - value;
    return value > range.most ? value - range.most : 0;
}

static inline bool request_asks_se(const Request *request)
{
    return !range_is_open(request->se) || !range_is_open(request->ep) ||
           !range_is_open(request->ed) || request->pearl || request->diamond;
}

/* Whether it asks for a rating on some scale other than the levels. */
static inline bool request_asks_rating(const Request *request)
{
    return !range_is_open(request->scores) || request_asks_se(request) ||
           !range_is_open(request->bxb);
}

/* Any puzzle with one solution. */
Request request_anything(void);

/* The member that stands lowest on the ladder, or NO_TECHNIQUE. */
Technique request_easiest(const TechniqueSet *techniques);

/* The known techniques, with all the singles where none of those is among them. */
TechniqueSet request_known(const Request *request);

/* What must get stuck: those of the known techniques, or else of the default ones, that stand below
 * every needed one. */
TechniqueSet request_easier(const Request *request);

/* The highest level, up to `most`, that the scores allow. */
Level request_ceiling(const Request *request, uint32_t most);

/* A seed for this request alone. With the user's own, two requests would dig the same grids and
 * give puzzles that differ only by some givens. The work limit plays no part. */
uint64_t request_seed(const Request *request, uint64_t seed);

/* Why no puzzle can meet it, where an argument or a long-standing record shows that. Otherwise
 * NULL, though the request may still be out of reach. */
const char *request_obstacle(const Request *request);
