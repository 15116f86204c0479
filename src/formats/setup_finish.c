#include "formats/setup_finish.h"

#include "formats/escape.h"
#include "formats/rule_words.h"
#include "rules/marks.h"

static bool has_given_marks(const Variant *variant)
{
    for (int cell = 0; cell < variant->rules->cell_count; cell++)
        if (!variant->givens[cell] && variant->allowed[cell] != digits_up_to(variant->rules->size))
            return true;
    return false;
}

/* A Sukaku's draft has no room for a player's marks, and takes a lone mark for a given. */
static bool fits_sukaku(const Variant *variant)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (!variant->givens[cell] && bits_count(variant->allowed[cell]) == 1)
            return false;
    return !variant->has_marks;
}

static bool is_classic(const Setup *setup)
{
    return rules_are_classic(setup->rules) && !setup->unread.length && !setup->drawn.length &&
           (!has_given_marks(&setup->variant) || fits_sukaku(&setup->variant));
}

static void make_draft(const Variant *variant, Draft *draft)
{
    draft_clear(draft);
    bool is_sukaku = has_given_marks(variant);
    draft->basis = is_sukaku ? NONET_BASIS_PENCIL_MARKS : NONET_BASIS_GIVENS;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        draft_give(draft, cell, (char)('0' + variant->givens[cell]));
        draft_enter(draft, cell, (char)('0' + variant->digits[cell]));
        DigitSet gone = variant->struck[cell] | ~variant->allowed[cell];
        if (is_sukaku || variant->has_marks)
            draft_strike(draft, cell, (Digits)(gone & ALL_DIGITS));
    }
}

/* By rule, as f-puzzles keeps them, so that a clue has one index in whatever format it came. */
static void sort_clues(Rules *rules)
{
    for (int next = 1; next < rules->clue_count; next++) {
        Clue clue = rules->clues[next];
        int at = next;
        for (; at > 0 && rules->clues[at - 1].rule > clue.rule; at--)
            rules->clues[at] = rules->clues[at - 1];
        rules->clues[at] = clue;
    }
}

/* What the filled cells rule out was not the player's doing, and returns if an entry is erased. */
static void keep_own_eliminations(Variant *variant)
{
    for (int cell = 0; cell < variant->rules->cell_count; cell++) {
        DigitSet struck = variant->struck[cell];
        variant->struck[cell] = 0;
        if (struck)
            variant->struck[cell] = struck & variant_candidates(variant, cell);
    }
}

static const char *lasting_copy(Setup *setup, const Text *text)
{
    char *copy = text->length ? arena_alloc(&setup->rules->arena, text->length + 1) : NULL;
    setup->reading->payload.failed |= text->failed || (text->length && !copy);
    return copy ? memcpy(copy, text->chars, text->length + 1) : NULL;
}

static void weigh_words_and_drawings(Setup *setup)
{
    Slice doubtful;
    Coverage coverage = rule_words_cover(setup->rules, slice_of_text(&setup->words), &doubtful);
    if (coverage >= WORDS_UNKNOWN)
        setup_cannot_read(setup, "a rule is given only in words: \"%.*s\"", (int)doubtful.length,
                          doubtful.chars);
    else if (setup->drawn.length)
        setup->reading->warning = "something is drawn that belongs to no clue; if it stands for a "
                                  "rule, that is not applied";
    else if (coverage == WORDS_ABOUT_CLUES)
        setup->reading->warning = "the rules in words are taken to say no more than the clues do";
}

void setup_finish(Setup *setup, const ReadingRules *rules)
{
    Reading *reading = setup->reading;
    if (is_classic(setup)) {
        make_draft(&setup->variant, &reading->draft);
        if (!rule_words_are_classic(slice_of_text(&setup->words)))
            reading->warning = RULES_IN_WORDS;
        reading->has_setup = false;
        return;
    }
    sort_clues(setup->rules);
    Text why = {0};
    setup_take_status(setup, rules_finish(setup->rules, &why), &why);
    if (setup_is_refused(setup))
        return;
    keep_own_eliminations(&setup->variant);
    weigh_words_and_drawings(setup);

    Text line = {0};
    escape_line(&line, text_chars(&setup->unread), setup->unread.length);
    setup->rules->unread = lasting_copy(setup, &line);
    reading->payload.failed |= setup->unread.failed || setup->words.failed || setup->drawn.failed;
    text_free(&line);
}
