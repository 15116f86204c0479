#include "formats/assumed.h"

#include "rules/rules.h"
#include "support/bits.h"

#define OF(rule) ((RuleSet)1 << RULE_##rule)

static const struct {
    const char *names;
    Assumed meaning;
} words[] = {
    {"x diagonals", {.flags = OF(FALLING_DIAGONAL) | OF(RISING_DIAGONAL)}},
    {"diagonal-", {.flags = OF(FALLING_DIAGONAL)}},
    {"diagonal+", {.flags = OF(RISING_DIAGONAL)}},
    {"antiknight anti-knight", {.flags = OF(ANTI_KNIGHT)}},
    {"antiking anti-king", {.flags = OF(ANTI_KING)}},
    {"nonconsecutive non-consecutive", {.flags = OF(NON_CONSECUTIVE)}},
    {"disjointgroups disjoint-groups", {.flags = OF(DISJOINT_GROUPS)}},
    {"windoku", {.windows = true}},
    {"tall-boxes", {.tall_boxes = true}},
    {"no-boxes", {.no_boxes = true}},
    {"complete", {.complete = true}},
};

bool assumed_read(Assumed *assumed, Slice names)
{
    Assumed all = {0};
    for (Slice name; (name = slice_token(&names, ", ")).length;) {
        int i = 0;
        while (i < COUNT_OF(words) && !slice_is_any(name, words[i].names))
            i++;
        if (i == COUNT_OF(words))
            return false;
        all.flags |= words[i].meaning.flags;
        all.windows |= words[i].meaning.windows;
        all.tall_boxes |= words[i].meaning.tall_boxes;
        all.no_boxes |= words[i].meaning.no_boxes;
        all.complete |= words[i].meaning.complete;
    }
    *assumed = all;
    return true;
}
