#include "formats/setup_finish.h"

#include "formats/escape.h"
#include "formats/rule_words.h"
#include "formats/unread.h"
#include "rules/marks.h"

/* A Sukaku's draft has no room for a player's marks, and takes a lone mark for a given. */
static bool fits_sukaku(const Variant *variant)
{
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        if (!variant->givens[cell] && bits_count(variant->allowed[cell]) == 1)
            return false;
    return !variant->has_marks;
}

static bool fits_draft(const Setup *setup)
{
    for (DrawnKind kind = 0; kind < DRAWN_KIND_COUNT; kind++)
        if (setup->drawings[kind].length && setup->drawn)
            return false;
    return rules_are_classic(setup->rules) && !setup->unread.length &&
           (!variant_has_given_marks(&setup->variant) || fits_sukaku(&setup->variant));
}

static void become_draft(Setup *setup)
{
    const Variant *variant = &setup->variant;
    Draft *draft = &setup->reading->draft;
    draft_clear(draft);
    bool is_sukaku = variant_has_given_marks(variant);
    draft->basis = is_sukaku ? NONET_BASIS_PENCIL_MARKS : NONET_BASIS_GIVENS;
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        draft_give(draft, cell, (char)('0' + variant->givens[cell]));
        draft_enter(draft, cell, (char)('0' + variant->digits[cell]));
        DigitSet gone = variant->struck[cell] | ~variant->allowed[cell];
        if (is_sukaku || variant->has_marks)
            draft_strike(draft, cell, (Digits)(gone & ALL_DIGITS));
    }
    setup->reading->has_setup = false;
}

static void add_assumed(Setup *setup, const Assumed *assumed)
{
    Rules *rules = setup->rules;
    if (assumed->tall_boxes && rules_have_usual_boxes(rules))
        rules_set_boxes(rules, rules->size / usual_box_height(rules->size));
    if (assumed->no_boxes)
        memset(rules->region, NO_REGION, (size_t)rules->cell_count);
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (rule_set_has(assumed->flags, rule))
            setup_add_flag(setup, rule);
    if (assumed->windows)
        setup_add_windows(setup);
    if (assumed->complete && setup->unread.length) {
        text_clear(&setup->unread);
        text_clear(&setup->members); /* or their keys would be unread again */
    }
    setup->is_vouched_for |= assumed->complete;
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

/* One mistyped sum leaves a killer with no solution, and this says where to look. */
static bool has_cages_that_miss_the_total(const Rules *rules)
{
    bool is_caged[MAX_GRID_CELLS] = {false};
    int caged = 0, total = 0;
    for (const Clue *cage = rules->clues; cage < rules->clues + rules->clue_count; cage++) {
        if (cage->rule != RULE_KILLER_CAGE || cage->value == NO_VALUE)
            continue;
        for (int i = 0; i < cage->cell_count; i++) {
            if (is_caged[cage->cells[i]])
                return false;
            is_caged[cage->cells[i]] = true;
        }
        caged += cage->cell_count;
        total += cage->value;
    }
    return caged == rules->cell_count && 2 * total != rules->cell_count * (rules->size + 1);
}

static void *lasting_copy(Setup *setup, const void *source, size_t size)
{
    void *copy = arena_alloc(&setup->rules->arena, size);
    setup->reading->payload.failed |= !copy;
    return copy ? memcpy(copy, source, size) : NULL;
}

static const char *lasting_text(Setup *setup, const Text *text)
{
    setup->reading->payload.failed |= text->failed;
    return text->length ? lasting_copy(setup, text->chars, text->length + 1) : NULL;
}

static void keep_extras(Setup *setup)
{
    Extras extras = {.author = lasting_text(setup, &setup->author),
                     .words = lasting_text(setup, &setup->words),
                     .members = lasting_text(setup, &setup->members)};
    for (DrawnKind kind = 0; kind < DRAWN_KIND_COUNT; kind++)
        extras.drawings[kind] = lasting_text(setup, &setup->drawings[kind]);
    setup->rules->extras = lasting_copy(setup, &extras, sizeof extras);

    Text line = {.failed = setup->unread.failed};
    escape_line(&line, text_chars(&setup->unread), setup->unread.length);
    setup->rules->unread = lasting_text(setup, &line);
    text_free(&line);
}

void setup_finish(Setup *setup, const ReadingRules *rules)
{
    add_assumed(setup, &rules->assumed);
    if (setup_is_refused(setup))
        return;
    bool has_words =
        !setup->is_vouched_for && !rule_words_are_classic(slice_of_text(&setup->words));
    if (fits_draft(setup) && !setup->drawn && (!has_words || setup->words_leave_it_classic)) {
        if (has_words)
            setup->reading->warning = RULES_IN_WORDS;
        become_draft(setup);
        return;
    }

    sort_clues(setup->rules);
    Text why = {0};
    setup_take_status(setup, rules_finish(setup->rules, &why), &why);
    if (setup_is_refused(setup))
        return;
    if (!setup->unread.length && !rules->assumed.complete)
        unread_weigh(setup);
    if (fits_draft(setup)) {
        become_draft(setup);
        return;
    }
    if (has_cages_that_miss_the_total(setup->rules))
        setup->reading->warning = "the cages cover the grid, but their sums do not make its total, "
                                  "which is 405 for a 9x9";
    keep_own_eliminations(&setup->variant);
    keep_extras(setup);
}
