#include "generate/request.h"

#include "grade/grade.h"
#include "support/random.h"

Request request_anything(void)
{
    return (Request){.kind = CLASSIC_KIND,
                     .clues = ANY_NUMBER,
                     .levels = ANY_NUMBER,
                     .scores = ANY_NUMBER,
                     .se = ANY_NUMBER,
                     .ep = ANY_NUMBER,
                     .ed = ANY_NUMBER,
                     .bxb = ANY_NUMBER,
                     .work_limit = DEFAULT_WORK_LIMIT};
}

Technique request_easiest(const TechniqueSet *techniques)
{
    Technique easiest = NO_TECHNIQUE;
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++)
        if (techniques->has[each] &&
            (easiest == NO_TECHNIQUE || technique_info(each)->rung < technique_info(easiest)->rung))
            easiest = each;
    return easiest;
}

TechniqueSet request_known(const Request *request)
{
    TechniqueSet known = request->known;
    Technique easiest = request_easiest(&known);
    if (easiest != NO_TECHNIQUE && technique_info(easiest)->family != FAMILY_SINGLES)
        techniques_select(&known, family_name(FAMILY_SINGLES));
    return known;
}

TechniqueSet request_easier(const Request *request)
{
    Technique needed = request_easiest(&request->needed);
    bool limited = request_easiest(&request->known) != NO_TECHNIQUE;
    TechniqueSet easier = limited ? request_known(request) : techniques_by_default();
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++)
        easier.has[each] &=
            needed != NO_TECHNIQUE && technique_info(each)->rung < technique_info(needed)->rung;
    return easier;
}

Level request_ceiling(const Request *request, uint32_t most)
{
    Level ceiling = LEVEL_EXTREME;
    while ((uint32_t)ceiling > most || grade_least_score(ceiling) > request->scores.most)
        ceiling--;
    return ceiling;
}

static uint64_t mixed(uint64_t hash, uint64_t value)
{
    return random_stream(hash, value).state;
}

/* By id and in no order, so that a new technique changes no other request's puzzles. */
static uint64_t techniques_hash(const TechniqueSet *techniques)
{
    uint64_t sum = 0;
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++) {
        uint64_t hash = 0;
        for (const char *at = techniques->has[each] ? technique_info(each)->id : ""; *at; at++)
            hash = mixed(hash, (unsigned char)*at);
        sum += hash;
    }
    return sum;
}

static uint64_t request_hash(const Request *request)
{
    uint64_t hash = mixed(request->symmetry, request->minimal);
    const Range ranges[] = {request->clues, request->levels, request->scores, request->se};
    for (int i = 0; i < COUNT_OF(ranges); i++)
        hash = mixed(mixed(hash, ranges[i].least), ranges[i].most);
    const Range rarer[] = {request->ep, request->ed, request->bxb};
    for (int i = 0; i < COUNT_OF(rarer); i++)
        if (!range_is_open(rarer[i]))
            hash = mixed(mixed(hash + (uint64_t)i, rarer[i].least), rarer[i].most);
    if (request->pearl || request->diamond)
        hash = mixed(hash, request->diamond);
    if (!kind_is_classic(request->kind))
        hash = mixed(mixed(mixed(hash, (uint64_t)request->kind.size), request->kind.rules),
                     request->kind.is_jigsaw);
    FOR_EACH_CELL (cell, request->pattern)
        hash = mixed(hash, (uint64_t)cell);
    return mixed(mixed(hash, techniques_hash(&request->needed)), techniques_hash(&request->known));
}

/* A request for any puzzle keeps the seed as it is, and so gets those of generate_minimal. */
uint64_t request_seed(const Request *request, uint64_t seed)
{
    Request anything = request_anything();
    return seed ^ request_hash(request) ^ request_hash(&anything);
}
