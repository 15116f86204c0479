/* What a file of kinds/ says about its rule, and what it may use to say it.
 *
 * A rule is stated twice on purpose. `shape` is for the code that prunes and finds; `allows` is for
 * the checker, and is written to be plainly right rather than fast. */
#pragma once

#include "rules/look.h"
#include "rules/rules.h"
#include "support/bits.h"

typedef struct Shaper Shaper;

typedef struct {
    const char *key;   /* as f-puzzles has it */
    const char *title; /* for a message about the clue */
    ClueForm form;
    bool needs_value; /* without one it is no clue */
    void (*shape)(Shaper *shaper, const Rules *rules, const Clue *clue);
    bool (*allows)(const Rules *rules, const Clue *clue, const uint8_t *digits);

    /* What is wrong with a clue that its form admits, or NULL. It may be left out. */
    const char *(*fault)(const Rules *rules, const Clue *clue);

    /* The rule for a player. A "{}" in it stands for stated_number, which is otherwise left out. */
    const char *statement;
    int (*stated_number)(const Rules *rules, const Clue *clue);

    Look look;

    /* For a rule whose look depends on the clue's value. It may be left out. */
    void (*adjust_look)(const Rules *rules, const Clue *clue, Look *look);
} RuleInfo;

#define RULE(constant, info) extern const RuleInfo info;
#include "rules/rule_list.def"

const RuleInfo *rule_info(Rule rule);
Look clue_look(const Rules *rules, const Clue *clue);

/* ---- Making shapes. The shaper remembers a failure, so a rule need not check. ---- */

void shape_restriction(Shaper *shaper, int cell, DigitSet digits);
void shape_distinct(Shaper *shaper, const uint16_t *cells, int count);
void shape_choices(Shaper *shaper, const uint16_t *cells, int count, const DigitSet *choices,
                   int choice_count);

/* Whether `a` and `b` may stand together. It depends on its arguments alone. */
typedef bool (*PairTest)(int a, int b, int parameter);
void shape_pair(Shaper *shaper, int a, int b, PairTest test, int parameter);

/* Terms gather until shape_sum makes a sum of them. */
void shape_terms(Shaper *shaper, const uint16_t *cells, int count, int weight);
void shape_sum(Shaper *shaper, int total);

/* The state after the digit in the clue's cell at `index`, or DEAD_END. It starts at 0, and any
 * state after the last cell is a success. */
enum {
    DEAD_END = -1,
    STATE_LIMIT = 1 << 14
};
typedef int (*NextState)(const Rules *rules, const Clue *clue, int state, int index, int digit);
void shape_automaton(Shaper *shaper, const Clue *clue, NextState next);

/* ---- For plain tests ---- */

static inline int clue_digit(const Clue *clue, const uint8_t *digits, int index)
{
    return digits[clue->cells[index]];
}

bool known_digits_differ(const uint8_t *digits, const uint16_t *cells, int count);

/* The least and the most that some cells could add up to, each unknown one being any digit. */
typedef struct {
    int least, most;
} Span;

Span span_of(const Rules *rules, const uint8_t *digits, const uint16_t *cells, int count);

static inline bool span_has(Span span, int total)
{
    return span.least <= total && total <= span.most;
}

static inline Span spans_overlap(Span a, Span b)
{
    return (Span){a.least > b.least ? a.least : b.least, a.most < b.most ? a.most : b.most};
}

static inline bool span_is_empty(Span span)
{
    return span.least > span.most;
}

/* ---- For both ---- */

/* A line's cells, each once. Returns how many. */
int clue_cell_set(const Clue *clue, uint16_t cells[MAX_CLUE_CELLS]);

/* Whether a clue of this rule lies between the two cells. */
bool edge_has(const Rules *rules, Rule rule, int a, int b);

/* Each two cells that share a side, with a < b. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the leading arguments are names being declared. */
#define FOR_EACH_EDGE(a, b, rules)                                                                 \
    for (int a##_edge = 0, a, b; a = a##_edge / 2, a < (rules)->cell_count; a##_edge++)            \
        if ((b = rules_step(rules, a, a##_edge % 2, 1 - a##_edge % 2)) >= 0)
/* NOLINTEND(bugprone-macro-parentheses) */
