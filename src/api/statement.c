#include <nonet.h>
#include <string.h>

#include "api/variant.h"
#include "rules/rule.h"

char *nonet_puzzle_statement(const nonet_puzzle *puzzle, size_t index, const char *language)
{
    if (!puzzle->variant || index >= (size_t)puzzle->variant->rules->clue_count)
        return NULL;
    const Rules *rules = puzzle->variant->rules;
    const RuleInfo *info = rule_info(rules->clues[index].rule);
    const char *words = nonet_translate(language ? language : "en", info->statement);
    if (!words)
        return NULL;
    Text statement = {0};
    const char *gap = strstr(words, "{}");
    if (gap)
        text_add(&statement, "%.*s%d", (int)(gap - words), words,
                 info->stated_number(rules, &rules->clues[index]));
    text_put(&statement, gap ? gap + 2 : words);
    return text_release(&statement);
}
