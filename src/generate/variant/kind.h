/* The size and the rules that a request asks for. */
#pragma once

#include "rules/rules.h"

typedef struct {
    int size;
    RuleSet rules;
    bool is_jigsaw;
} Kind;

#define CLASSIC_KIND ((Kind){.size = 9})
#define RULE_BIT(constant) ((RuleSet)1 << RULE_##constant)
#define DIAGONALS (RULE_BIT(FALLING_DIAGONAL) | RULE_BIT(RISING_DIAGONAL))

static inline bool kind_is_classic(Kind kind)
{
    return kind.size == 9 && !kind.rules && !kind.is_jigsaw;
}

/* Reads f-puzzles keys and everyday names, parted by commas. False if one is unknown. */
bool kind_read_rules(Kind *kind, const char *list);

/* The rules that bind the grid before it is filled. The others are fitted to its digits. */
RuleSet kind_grid_rules(Kind kind);
