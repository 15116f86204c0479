/* Real steps of every technique, damaged in every field. The checker must refuse each mutant that
 * the judge finds unsound, and what it accepts must be fit to be worded and drawn.
 *
 * NONET_POSITIONS   the most fixture positions at which each technique is asked for its steps
 * NONET_STEPS       how many steps of each shape are damaged
 * NONET_MUTATIONS   the most turns that each mutation has at each field of a step
 * NONET_SEED and NONET_TECHNIQUES make another or a narrower run, and NONET_SHOW_ACCEPTED=1 lists
 * the mutants that are accepted. */
#include "tests/support/unit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "draw/scene.h"
#include "tests/mutation/judge.h"
#include "tests/mutation/mutations.h"
#include "tests/support/positions.h"
#include "tests/support/techniques.h"

enum {
    UNIQUENESS_FACTOR = 8
};

typedef struct {
    long judged[VERDICT_COUNT];
    long accepted[VERDICT_COUNT];
} Tally;

typedef struct {
    long positions, steps_of_a_shape, turns;
    bool shows_accepted;
    Random random;
    long steps;
    Tally tallies[TECHNIQUE_COUNT][FIELD_COUNT];

    Original original;
    Built built;
    Draft real, mutant;
} Run;

static void show(const Run *run, const char *what, Field field, const Mutation *mutation)
{
    Text change = {0};
    draft_write_change(&change, &run->real, &run->mutant);
    print_message("%s | %s | %s | %s | %.600s", what, technique_info(run->real.technique)->id,
                  field_name(field), mutation->name, text_chars(&change));
    printf(" | %s\n", line_of(&run->built.handle.before.position).chars);
    text_free(&change);
}

static void use_accepted(const Position *pos, const Step *step)
{
    Text text = {0};
    write_sentence(&text, pos, step, ENGLISH);
    assert_true(text.length > 0 && text.chars[text.length - 1] == '.');
    for (Notation notation = 0; notation < NOTATION_BARKER; notation++)
        write_notation(&text, pos, step, notation);
    assert_int_equal(strlen(text.chars), text.length);
    text_free(&text);
    Scene scene;
    scene_of_step(&scene, pos, step, 0);
}

static void try_mutant(Run *run, Field field, const Mutation *mutation)
{
    static const char *const failures[] = {"FALSE, yet accepted", "UNPROVED, yet accepted",
                                           "MISSTATED, yet accepted", "accepted"};
    draft_build(&run->mutant, &run->built);
    if (built_alike(&run->built, &run->original.built))
        return;
    Verdict verdict = judge(&run->original, &run->built);
    Tally *tally = &run->tallies[run->real.technique][field];
    tally->judged[verdict]++;
    if (nonet_step_verify(&run->built.handle))
        return;
    if (run->shows_accepted || (verdict != VERDICT_SOUND && !tally->accepted[verdict]))
        show(run, failures[verdict], field, mutation);
    tally->accepted[verdict]++;
    use_accepted(&run->built.handle.before.position, &run->built.step);
}

static void try_mutations(Run *run, const Mutation *mutation, long turns)
{
    for (; mutation->name; mutation++) {
        FOR_EACH_BIT (field, mutation->fields) {
            Turn turn = {field, 0, random_below(&run->random, MOST_ENTRIES), &run->random};
            for (; turn.number < turns; turn.number++) {
                draft_copy(&run->mutant, &run->real);
                if (!mutation->apply(&run->mutant, &turn))
                    break;
                try_mutant(run, field, mutation);
            }
        }
    }
}

static void damage_step(Run *run, const Position *pos, const Step *step)
{
    if (!draft_of_step(&run->real, pos, step))
        return;
    Built *real = &run->original.built;
    draft_build(&run->real, real);
    original_solve(&run->original);
    const char *fault = nonet_step_verify(&real->handle);
    if (step->technique != TECHNIQUE_GUESSING &&
        (fault || judge(&run->original, real) != VERDICT_SOUND))
        fail_msg("a real step of %s %s at %s", technique_info(step->technique)->id,
                 fault ? fault : "is misjudged", line_of(pos).chars);
    run->steps++;
    try_mutations(run, step_mutations, run->turns);

    /* No check of truths stands behind a uniqueness step's witness, so it gets more turns. */
    bool is_bare = technique_info(step->technique)->assumes == ASSUME_UNIQUE;
    try_mutations(run, position_mutations, run->turns * (is_bare ? UNIQUENESS_FACTOR : 1));
}

enum {
    MOST_POSITIONS = 64
};

/* A technique's steps, position by position. */
typedef struct {
    Position positions[MOST_POSITIONS];
    int ends[MOST_POSITIONS];
    int count;
    StepList steps;
} Harvest;

static void harvest_line(Harvest *harvest, Technique technique, const char *line, Wanted wanted)
{
    Parameters parameters = DEFAULT_PARAMETERS;
    parameters.trial_rules = INNER_SUBSETS;
    Workspace work = workspace_new(parameters, NULL);
    Position *pos = &harvest->positions[harvest->count];
    *pos = position_of(line);
    technique_find(technique, pos, &work, wanted, &harvest->steps);
    harvest->ends[harvest->count++] = harvest->steps.count;
    workspace_free(&work);
}

/* Takes the cases that name the technique, and not those at which it must find nothing. */
static void harvest_file(Harvest *harvest, Technique technique, const char *name, long most,
                         Wanted wanted)
{
    Line line;
    snprintf(line.chars, sizeof line.chars, FIXTURES "/%.80s.txt", name);
    FILE *file = fopen(line.chars, "r");
    assert_non_null(file);
    const char *id = technique_info(technique)->id;
    while (most > 0 && harvest->count < MOST_POSITIONS &&
           fgets(line.chars, sizeof line.chars, file)) {
        if (line.chars[0] == ':' && strncmp(line.chars + 1, id, strlen(id)) == 0 &&
            !strstr(line.chars, "-x:")) {
            harvest_line(harvest, technique, line.chars, wanted);
            most--;
        }
    }
    fclose(file);
}

static bool same_shape(const Step *a, const Step *b)
{
    Vocabulary one = {0}, other = {0};
    vocabulary_learn(&one, &a->witness);
    vocabulary_learn(&other, &b->witness);
    return a->variant == b->variant && candidates_empty(&a->place) == candidates_empty(&b->place) &&
           memcmp(&one, &other, sizeof one) == 0;
}

static bool is_wanted(const Run *run, const StepList *steps, int index)
{
    int alike = 0;
    for (int i = 0; i < index && alike < run->steps_of_a_shape; i++)
        alike += same_shape(&steps->each[i], &steps->each[index]);
    return alike < run->steps_of_a_shape;
}

static void damage_technique(Run *run, Technique technique)
{
    static Harvest harvest;
    harvest.count = 0;
    const TechniqueInfo *info = technique_info(technique);
    Wanted wanted =
        info->level >= LEVEL_MASTER && run->steps_of_a_shape == 1 ? WANT_FIRST : WANT_ALL;
    Line name;
    snprintf(name.chars, sizeof name.chars, "techniques/%s", info->id);
    harvest_line(&harvest, technique, info->example, wanted);
    harvest_file(&harvest, technique, "rare-parts", MOST_POSITIONS, WANT_ALL);
    harvest_file(&harvest, technique, name.chars, run->positions, wanted);

    StepList *steps = &harvest.steps;
    run->original.vocabulary = (Vocabulary){0};
    for (int i = 0; i < steps->count; i++)
        vocabulary_learn(&run->original.vocabulary, &steps->each[i].witness);
    for (int i = 0, at = 0; i < harvest.count; i++)
        for (; at < harvest.ends[i]; at++)
            if (is_wanted(run, steps, at))
                damage_step(run, &harvest.positions[i], &steps->each[at]);
    step_list_free(steps);
}

static long unsound_of(const long counts[VERDICT_COUNT])
{
    return counts[VERDICT_FALSE] + counts[VERDICT_UNPROVED] + counts[VERDICT_MISSTATED];
}

static void add_tally(Tally *sum, const Tally *tally)
{
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        sum->judged[verdict] += tally->judged[verdict];
        sum->accepted[verdict] += tally->accepted[verdict];
    }
}

static void print_row(const char *name, const Tally *tally)
{
    long unsound = unsound_of(tally->judged), missed = unsound_of(tally->accepted);
    long mutants = unsound + tally->judged[VERDICT_SOUND], kept = tally->accepted[VERDICT_SOUND];
    print_message("%-16s %9ld %9ld %9ld %9ld %9ld %9ld %9ld %7ld\n", name, mutants, unsound,
                  tally->judged[VERDICT_FALSE], tally->judged[VERDICT_UNPROVED],
                  tally->judged[VERDICT_MISSTATED], mutants - kept - missed, kept, missed);
}

static Tally print_table(const Run *run)
{
    print_message("%ld real steps. Unsound is false, unproved or misstated. What is accepted is "
                  "still sound, or missed.\n%-16s %9s %9s %9s %9s %9s %9s %9s %7s\n",
                  run->steps, "field", "mutants", "unsound", "false", "unproved", "misstated",
                  "rejected", "sound", "missed");
    Tally total = {0};
    for (Field field = 0; field < FIELD_COUNT; field++) {
        Tally sum = {0};
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
            add_tally(&sum, &run->tallies[technique][field]);
        print_row(field_name(field), &sum);
        add_tally(&total, &sum);
    }
    print_row("all", &total);
    return total;
}

/* A uniqueness step may rest on no truth, and then adding some does no harm. Nor need it to drop
 * one, where the pattern has another way to the same end. */
static int count_gaps(const Run *run, Technique technique)
{
    int gaps = 0;
    for (Field field = 0; field < FIELD_COUNT; field++) {
        const Tally *tally = &run->tallies[technique][field];
        bool may_stay_sound =
            field == FIELD_TRUTHS && technique_info(technique)->assumes == ASSUME_UNIQUE;
        if (unsound_of(tally->judged) || (may_stay_sound && tally->judged[VERDICT_SOUND]))
            continue;
        print_message("%s has no unsound mutant in %s\n", technique_info(technique)->id,
                      field_name(field));
        gaps++;
    }
    return gaps;
}

static void every_unsound_mutant_is_refused(void **state)
{
    static Run run;
    run.positions = test_setting("NONET_POSITIONS", 6);
    run.steps_of_a_shape = test_setting("NONET_STEPS", 1);
    run.turns = test_setting("NONET_MUTATIONS", 4);
    run.shows_accepted = test_setting("NONET_SHOW_ACCEPTED", 0);
    int gaps = 0;
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!technique_under_test(technique))
            continue;
        run.random = random_stream((uint64_t)test_setting("NONET_SEED", 1), (uint64_t)technique);
        damage_technique(&run, technique);
        gaps += count_gaps(&run, technique);
    }
    step_free(&run.built.step);
    step_free(&run.original.built.step);
    Tally total = print_table(&run);
    assert_int_equal(unsound_of(total.accepted), 0);
    assert_int_equal(gaps, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_unsound_mutant_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
