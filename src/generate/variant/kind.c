#include "generate/variant/kind.h"

#include <ctype.h>
#include <string.h>

#include "rules/rule.h"

#define DOTS (RULE_BIT(DIFFERENCE) | RULE_BIT(RATIO))
#define JIGSAW ((RuleSet)1 << RULE_COUNT)

/* Names that are a key but for case and hyphens, or for a last "line" or "sum", need no row. */
static const struct {
    const char *name;
    RuleSet rules;
} everyday_names[] = {
    {"classic", 0},
    {"jigsaw", JIGSAW},
    {"irregular", JIGSAW},
    {"region", JIGSAW},
    {"x", DIAGONALS},
    {"diagonal", DIAGONALS},
    {"windoku", RULE_BIT(EXTRA_REGION)},
    {"hyper", RULE_BIT(EXTRA_REGION)},
    {"disjoint", RULE_BIT(DISJOINT_GROUPS)},
    {"killer", RULE_BIT(KILLER_CAGE)},
    {"thermo", RULE_BIT(THERMOMETER)},
    {"slowthermo", RULE_BIT(SLOW_THERMOMETER)},
    {"whisper", RULE_BIT(WHISPERS)},
    {"germanwhispers", RULE_BIT(WHISPERS)},
    {"oddeven", RULE_BIT(ODD) | RULE_BIT(EVEN)},
    {"kropki", DOTS},
    {"fullkropki", DOTS | RULE_BIT(NON_CONSECUTIVE) | RULE_BIT(NEGATIVE_RATIO)},
    {"consecutive", RULE_BIT(DIFFERENCE) | RULE_BIT(NON_CONSECUTIVE)},
    {"fullxv", RULE_BIT(XV) | RULE_BIT(NEGATIVE_XV)},
};

static bool is_spelt(const char *word, const char *key)
{
    size_t length = strlen(word);
    return strncmp(word, key, length) == 0 &&
           (!key[length] || strcmp(key + length, "line") == 0 || strcmp(key + length, "sum") == 0);
}

/* A sign counts only at the end, where the keys of the diagonals have theirs. */
static bool read_rule(const char *text, size_t length, RuleSet *rules)
{
    char word[24];
    size_t kept = 0;
    while (length && text[length - 1] == ' ')
        length--;
    for (size_t i = 0; i < length && kept < sizeof word - 1; i++)
        if (i == length - 1 || !strchr(" -_", text[i]))
            word[kept++] = (char)tolower((unsigned char)text[i]);
    word[kept] = '\0';
    for (int i = 0; i < COUNT_OF(everyday_names); i++)
        if (strcmp(word, everyday_names[i].name) == 0) {
            *rules |= everyday_names[i].rules;
            return true;
        }
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (is_spelt(word, rule_info(rule)->key)) {
            *rules |= (RuleSet)1 << rule;
            return true;
        }
    return !kept;
}

bool kind_read_rules(Kind *kind, const char *list)
{
    RuleSet rules = 0;
    for (size_t length; *list; list += length + (list[length] != '\0')) {
        length = strcspn(list, ",");
        if (!read_rule(list, length, &rules))
            return false;
    }
    kind->rules = rules & ~JIGSAW;
    kind->is_jigsaw = rules & JIGSAW;
    return true;
}

/* With white dots, the non-consecutive rule only says that all of them are given. */
RuleSet kind_grid_rules(Kind kind)
{
    RuleSet rules = RULE_BIT(EXTRA_REGION);
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        rules |= (RuleSet)(rule_info(rule)->form == FORM_FLAG) << rule;
    if (kind.rules & RULE_BIT(DIFFERENCE))
        rules &= ~RULE_BIT(NON_CONSECUTIVE);
    return kind.rules & rules;
}
