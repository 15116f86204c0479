/* Real version 2 steps under every rule, damaged in their JSON, their position or their clues. The
 * checker must refuse each mutant that some solution contradicts, and what it accepts must be fit
 * to be worded and drawn. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "step/catalogue.h"
#include "tests/support/step_json.h"
#include "tests/support/unit.h"
#include "tests/variant_steps/walk.h"

enum {
    STEPS_OF_A_TECHNIQUE = 1, /* in each walk */
    TURNS = 3,
    MOST_ROUNDS = 40 /* to meet a rule or a technique that is rare */
};

typedef struct {
    const char *technique;
    json_t *step;
    Variant position; /* it holds its rules */
    Random *random;
} Mutant;

typedef struct {
    Random random;
    int taken[TECHNIQUE_ROWS];
    long mutants, refused;
    long refused_citing[RULE_COUNT], refused_of[TECHNIQUE_ROWS];
} Run;

static bool is_ok(void *context, nonet_status status)
{
    return status == NONET_OK;
}

static bool is_accepted(const Mutant *mutant)
{
    nonet_puzzle *puzzle = puzzle_of_variant(&mutant->position);
    nonet_step *step;
    assert_int_equal(nonet_step_new(puzzle, mutant->technique, NULL, &step), NONET_OK);
    bool is_proved =
        fill_step((StepFiller){step, is_ok, NULL}, mutant->step) && !nonet_step_verify(step);
    if (is_proved) {
        char *json = nonet_step_text(step, NONET_TEXT_JSON);
        if (step_is_false(&mutant->position, step, (DigitSet[MOST_CELLS]){0}))
            fail_msg("false, yet accepted: %s", json);
        nonet_free(json);
        nonet_picture *picture = nonet_picture_new();
        assert_int_equal(nonet_picture_draw_step(picture, step), NONET_OK);
        nonet_picture_free(picture);
    }
    nonet_step_free(step);
    nonet_puzzle_free(puzzle);
    return is_proved;
}

static int any_below(const Mutant *mutant, size_t count)
{
    return count ? random_below(mutant->random, (int)count) : 0;
}

static json_t *any_of(const Mutant *mutant, const json_t *list)
{
    return json_array_get(list, (size_t)any_below(mutant, json_array_size(list)));
}

/* The cell of one of its deductions or truths, where a change is most likely to matter. */
static int cell_in_play(const Mutant *mutant)
{
    static const char *const keys[] = {"place", "eliminate", "truths", "truths"};
    int size = mutant->position.rules->size;
    const char *name = json_string_value(
        any_of(mutant, json_object_get(mutant->step, keys[any_below(mutant, 4)])));
    const char *row = name ? strchr(name, 'r') : NULL;
    return row && row[2] == 'c' ? (row[1] - '1') * size + row[3] - '1'
                                : any_below(mutant, (size_t)size * (size_t)size);
}

static json_t *candidate_in_play(const Mutant *mutant)
{
    int size = mutant->position.rules->size, cell = cell_in_play(mutant);
    return json_sprintf("%dr%dc%d", 1 + any_below(mutant, (size_t)size), cell / size + 1,
                        cell % size + 1);
}

static void deduce_more(Mutant *mutant)
{
    json_t *list = json_object_get(mutant->step, any_below(mutant, 4) ? "eliminate" : "place");
    json_array_append_new(list, candidate_in_play(mutant));
}

/* Everywhere at once, so that a witness keeps up with its deduction. */
static void rename_in(json_t *value, const char *from, const json_t *to)
{
    if (json_is_string(value) && strcmp(json_string_value(value), from) == 0)
        json_string_set(value, json_string_value(to));
    for (size_t i = 0; i < json_array_size(value); i++)
        rename_in(json_array_get(value, i), from, to);
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        rename_in(json_object_iter_value(at), from, to);
}

static void deduce_another(Mutant *mutant)
{
    json_t *old = any_of(mutant, json_object_get(mutant->step, "eliminate"));
    old = json_copy(old ? old : any_of(mutant, json_object_get(mutant->step, "place")));
    json_t *new = candidate_in_play(mutant);
    rename_in(mutant->step, json_string_value(old), new);
    json_decref(old);
    json_decref(new);
}

static void restore_candidates(Mutant *mutant)
{
    for (int turns = 1 + any_below(mutant, 3); turns > 0; turns--)
        mutant->position.struck[cell_in_play(mutant)] = 0;
}

static void empty_a_cell(Mutant *mutant)
{
    int cell = any_below(mutant, (size_t)mutant->position.rules->cell_count);
    for (; cell > 0 && !mutant->position.digits[cell]; cell--)
        continue;
    mutant->position.digits[cell] = mutant->position.givens[cell] = 0;
    mutant->position.struck[cell] = 0;
}

/* The witness loses an entry or a part, or has a number changed. Then it claims more. */
static void damage_witness(Mutant *mutant)
{
    static const char *const keys[] = {"cells", "numbers", "houses", "candidates", "constraints"};
    json_t *witness = json_object_get(mutant->step, "witness");
    json_t *list =
        json_object_get(any_of(mutant, witness), keys[any_below(mutant, COUNT_OF(keys))]);
    json_t *entry = any_of(mutant, list);
    if (json_is_integer(entry))
        json_integer_set(entry, json_integer_value(entry) + (any_below(mutant, 2) ? 1 : -1));
    else if (entry)
        json_array_remove(list, (size_t)any_below(mutant, json_array_size(list)));
    else
        json_array_remove(witness, (size_t)any_below(mutant, json_array_size(witness)));
    if (any_below(mutant, 2))
        deduce_another(mutant);
}

/* The step still cites the clue, by its new name, and its witness has the new total or the old. */
static void follow_value(Mutant *mutant, int from, int to)
{
    char old[16];
    snprintf(old, sizeof old, "=%d:", from);
    json_t *clues = json_object_get(mutant->step, "clues");
    for (size_t i = 0; i < json_array_size(clues); i++) {
        const char *name = json_string_value(json_array_get(clues, i)), *at = strstr(name, old);
        if (at)
            json_array_set_new(
                clues, i, json_sprintf("%.*s=%d:%s", (int)(at - name), name, to, at + strlen(old)));
    }
    json_t *witness = any_below(mutant, 2) ? json_object_get(mutant->step, "witness") : NULL;
    for (size_t i = 0; i < json_array_size(witness); i++) {
        json_t *total = json_array_get(json_object_get(json_array_get(witness, i), "numbers"), 0);
        if (json_integer_value(total) == from)
            json_integer_set(total, to);
    }
}

/* All the clues that show one value get another. */
static void change_a_value(Mutant *mutant)
{
    const Rules *old = mutant->position.rules;
    int from = old->clue_count ? old->clues[any_below(mutant, (size_t)old->clue_count)].value : 0;
    int to = from + (any_below(mutant, 2) ? 1 : -1);
    Text why = {0};
    Rules *rules = rules_new(old->size);
    memcpy(rules->region, old->region, sizeof rules->region);
    bool is_valid = from > 0;
    for (int i = 0; i < old->clue_count; i++) {
        Clue clue = old->clues[i];
        clue.value = clue.value == from ? to : clue.value;
        is_valid = is_valid && rules_add(rules, &clue, &why) == NONET_OK;
    }
    is_valid = is_valid && rules_finish(rules, &why) == NONET_OK;
    text_free(&why);
    rules_release(is_valid ? old : rules);
    if (is_valid) {
        mutant->position.rules = rules;
        follow_value(mutant, from, to);
    }
}

/* It cites only what it needs, so this one must be refused although its deductions hold. */
static void cite_less(Mutant *mutant)
{
    json_t *clues = json_object_get(mutant->step, "clues");
    if (json_array_remove(clues, (size_t)any_below(mutant, json_array_size(clues))) == 0 &&
        is_accepted(mutant))
        fail_msg("accepted without one of its clues: %s", json_dumps(mutant->step, 0));
}

static void note_refusal(Run *run, const Rules *rules, const nonet_step *real)
{
    run->refused++;
    run->refused_of[technique_row(nonet_step_technique(real))]++;
    for (int clue = 0; clue < rules->clue_count; clue++)
        run->refused_citing[rules->clues[clue].rule] += nonet_step_cites(real, (size_t)clue);
}

static void damage(void *context, const Variant *position, const nonet_step *step)
{
    static void (*const mutations[])(Mutant *) = {deduce_more,  deduce_another, restore_candidates,
                                                  empty_a_cell, damage_witness, change_a_value,
                                                  cite_less};
    Run *run = context;
    const char *technique = nonet_step_technique(step);
    char *text = nonet_step_text(step, NONET_TEXT_JSON);
    Mutant real = {technique, json_loads(text, 0, NULL), *position, &run->random};
    nonet_free(text);
    bool is_new = technique_info(technique_row(technique))->covers == COVERS_VARIANTS ||
                  json_array_size(json_object_get(real.step, "clues")) ||
                  technique_info(technique_row(technique))->level <= LEVEL_MEDIUM;
    if (is_new && !technique_info(technique_row(technique))->assumes &&
        run->taken[technique_row(technique)]++ < STEPS_OF_A_TECHNIQUE) {
        assert_true(is_accepted(&real));
        for (int turn = 0; turn < TURNS * COUNT_OF(mutations); turn++) {
            Mutant mutant = real;
            mutant.step = json_deep_copy(real.step);
            rules_retain(position->rules);
            mutations[turn % COUNT_OF(mutations)](&mutant);
            if (!json_equal(mutant.step, real.step) || mutant.position.rules != position->rules ||
                memcmp(mutant.position.struck, position->struck, sizeof position->struck) != 0 ||
                memcmp(mutant.position.digits, position->digits, sizeof position->digits) != 0) {
                run->mutants++;
                if (!is_accepted(&mutant))
                    note_refusal(run, position->rules, step);
            }
            rules_release(mutant.position.rules);
            json_decref(mutant.step);
        }
    }
    json_decref(real.step);
}

/* Only a mix has other regions than boxes. */
static bool lacks_mutants(const Run *run, Rule rule)
{
    return rule == NO_RULE ? !run->refused_of[technique_row("law-of-leftovers")]
                           : rule_is_ever_cited(rule) && !run->refused_citing[rule];
}

static void no_false_mutant_is_accepted(void **state)
{
    Run run = {.random = {1}};
    for (Rule rule = NO_RULE; rule < RULE_COUNT; rule++) {
        int rounds = rounds_or(1) * (rule == NO_RULE || rule == RULE_KILLER_CAGE ? 6 : 1);
        for (int round = 0; round < rounds || (round < MOST_ROUNDS && lacks_mutants(&run, rule));
             round++) {
            memset(run.taken, 0, sizeof run.taken);
            walk_puzzle(rule, round, damage, &run);
        }
    }
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (lacks_mutants(&run, rule))
            fail_msg("no refused mutant cites the rule %s", rule_info(rule)->key);
    for (Technique technique = 0; technique < TECHNIQUE_ROWS; technique++)
        if (technique_info(technique)->family == FAMILY_CLUES && !run.refused_of[technique])
            fail_msg("no mutant of %s was refused", technique_info(technique)->id);
    print_message("%ld mutants, of which %ld were refused\n", run.mutants, run.refused);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_false_mutant_is_accepted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
