/* Most published puzzles repeat their clues in prose, so words alone cannot bar a verdict. But a
 * setter who adds a rule makes it matter: if the clues have just one solution, and it is the
 * setter's, then the words and drawings add nothing. */
#include "formats/unread.h"

#include "formats/rule_words.h"
#include "search/variant/solver.h"

enum {
    MOST_GUESSES = 50000
};

typedef enum {
    CLUES_SUFFICE,
    CLUES_FALL_SHORT,
    CLUES_TOO_HARD
} Trial;

static bool has_solution(const Setup *setup)
{
    return !memchr(setup->solution, 0, (size_t)setup->rules->cell_count);
}

static Trial try_clues(Setup *setup)
{
    const Rules *rules = setup->rules;
    if (has_solution(setup) && !rules_allow(rules, setup->solution))
        return CLUES_FALL_SHORT;
    DigitSet start[MAX_GRID_CELLS];
    variant_definition(&setup->variant, start);
    SolverJob job = {.solutions = 2, .guesses = MOST_GUESSES};
    SolverResult result = {0};
    setup->reading->payload.failed |= count_under_rules(rules, start, &job, &result) != NONET_OK;
    if (result.gave_up)
        return CLUES_TOO_HARD;
    bool is_other = has_solution(setup) &&
                    memcmp(result.first, setup->solution, (size_t)rules->cell_count) != 0;
    return result.count == 1 && !is_other ? CLUES_SUFFICE : CLUES_FALL_SHORT;
}

static bool has_clues(const Rules *rules)
{
    return rules->clue_count || !rules_have_usual_boxes(rules);
}

/* Without the setter's solution, one solution proves too little against words that name a missing
 * rule, or that have no clue at all to be about. */
static bool is_beyond_doubt(Setup *setup, Coverage coverage)
{
    bool is_suspect =
        coverage == WORDS_OTHER_RULE || (coverage == WORDS_UNKNOWN && !has_clues(setup->rules));
    return (has_solution(setup) || !is_suspect) && try_clues(setup) == CLUES_SUFFICE;
}

void unread_weigh(Setup *setup)
{
    Slice quote;
    Slice words = setup->is_vouched_for ? slice_of("") : slice_of_text(&setup->words);
    Coverage coverage = rule_words_cover(setup->rules, words, &quote);
    bool is_drawn = setup->drawn && setup->draws_its_rules;
    const char **warning = &setup->reading->warning;

    if (coverage >= WORDS_UNKNOWN || is_drawn) {
        if (is_beyond_doubt(setup, coverage))
            *warning = "what is in words or drawn was not read, but the clues alone have just one "
                       "solution";
        else if (coverage >= WORDS_UNKNOWN)
            setup_cannot_read(setup, "a rule is given only in words: \"%.*s\"", (int)quote.length,
                              quote.chars);
        else
            setup_cannot_read(setup, "a rule is only drawn, as %s", setup->drawn);
    } else if (coverage == WORDS_ABOUT_CLUES || setup->drawn) {
        Trial trial = has_solution(setup) ? try_clues(setup) : CLUES_TOO_HARD;
        if (trial == CLUES_FALL_SHORT)
            setup_cannot_read(setup, "the clues do not lead to the solution that came with them, "
                                     "so a rule is only in words or drawn");
        else if (trial != CLUES_SUFFICE)
            *warning = setup->drawn ? "something is drawn that belongs to no clue; if it stands "
                                      "for a rule, that is not applied"
                                    : "the rules in words are taken to say no more than the clues";
    }
}
