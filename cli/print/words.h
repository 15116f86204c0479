/* What a book says of its own accord. */
#pragma once

#include "learn/language.h"
#include "print/plan.h"

/* In the book's language, or as its description rewords it. scripts/translations.py collects the
 * literals. */
const char *book_words(const Plan *plan, const char *english);

/* Each appends. A level starts with a capital. */
void put_level(Text *out, const Plan *plan, int level);
void put_technique_title(Text *out, const Plan *plan, const char *id);
void put_house_rule(Text *out, const Plan *plan, const nonet_puzzle *puzzle);
