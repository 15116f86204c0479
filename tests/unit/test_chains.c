/* Chains and almost locked sets, against plain searches that share nothing with the finders, and
 * their witnesses against damage. */
#include "tests/support/unit.h"

#include <limits.h>
#include <string.h>

#include "proof/proof.h"
#include "support/random.h"
#include "techniques/finder.h"
#include "techniques/shared/als.h"
#include "tests/support/positions.h"
#include "tests/unit/proved_steps.h"
#include "wording/wording.h"

static bool is_ours(Technique technique)
{
    Family family = technique_info(technique)->family;
    return family == FAMILY_CHAINS || family == FAMILY_ALS;
}

static Position example_of(Technique technique)
{
    return position_of(technique_info(technique)->example);
}

static StepList all_steps(Technique technique, const Position *pos, int max_length)
{
    return proved_steps(technique, pos, with_max_length(max_length)).steps;
}

static Candidates proved_eliminations(Technique technique, const Position *pos)
{
    ProvedSteps all = proved_steps(technique, pos, DEFAULT_PARAMETERS);
    step_list_free(&all.steps);
    return all.found.eliminated;
}

static void note_partners(const Position *pos, Candidate denied, int length,
                          int made_true[CANDIDATE_COUNT])
{
    CandidateConstraints around = constraints_of(denied);
    for (int i = 0; i < COUNT_OF(around.each); i++) {
        Candidates others = constraint_candidates(around.each[i], &pos->candidates);
        candidates_remove(&others, denied);
        if (candidates_count(&others) == 1 && made_true[candidates_first(&others)] > length)
            made_true[candidates_first(&others)] = length;
    }
}

/* The fewest strong links from a candidate to one of its rivals, or INT_MAX. */
static int shortest_refutation(const Position *pos, Candidate target, int most)
{
    int made_true[CANDIDATE_COUNT];
    for (Candidate candidate = 0; candidate < CANDIDATE_COUNT; candidate++)
        made_true[candidate] = candidate == target ? 0 : INT_MAX;
    for (int length = 0; length <= most; length++) {
        FOR_EACH_CANDIDATE (node, &pos->candidates) {
            if (made_true[node] != length)
                continue;
            if (candidates_are_rivals(node, target) && node != target)
                return length;
            Candidates rivals = rivals_of(node);
            candidates_keep(&rivals, &pos->candidates);
            FOR_EACH_CANDIDATE (rival, &rivals)
                note_partners(pos, rival, length + 1, made_true);
        }
    }
    return INT_MAX;
}

static int shortest_step(const StepList *steps, Candidate target)
{
    int shortest = INT_MAX;
    for (const Step *step = steps->each; step && step < steps->each + steps->count; step++) {
        Candidates rivals = rivals_of(target);
        int length = witness_count(&step->witness, ROLE_STRONG);
        if ((candidates_has(&step->eliminate, target) || candidates_meet(&step->place, &rivals)) &&
            length < shortest)
            shortest = length;
    }
    return shortest;
}

static void each_elimination_gets_its_shortest_chain(void **state)
{
    enum {
        LONGEST = 5
    };
    int chains = 0;
    for (Technique source = 0; source < TECHNIQUE_COUNT; source++) {
        if (!is_ours(source))
            continue;
        Position pos = example_of(source);
        StepList steps = all_steps(TECHNIQUE_AIC, &pos, LONGEST);
        FOR_EACH_CANDIDATE (target, &pos.candidates) {
            int expected = shortest_refutation(&pos, target, LONGEST);
            assert_int_equal(shortest_step(&steps, target), expected);
            chains += expected != INT_MAX;
        }
        step_list_free(&steps);
    }
    assert_true(chains > 100);
}

static void a_maximum_length_bounds_the_truths(void **state)
{
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!is_ours(technique) || technique == TECHNIQUE_SUE_DE_COQ)
            continue;
        Position pos = example_of(technique);
        StepList whole = all_steps(technique, &pos, 0);
        int limit = whole.each[whole.count - 1].truths.count - 1;
        StepList bounded = all_steps(technique, &pos, limit);
        for (int i = 0; i < bounded.count; i++)
            assert_in_range(bounded.each[i].truths.count, 1, limit);
        step_list_free(&whole);
        step_list_free(&bounded);
    }
}

/* Nothing is placed, and each cell keeps its digit of a solution and some others. */
static Position pencil_marks(uint64_t seed, int kept_of_nine)
{
    static const char solution[] =
        "816932547243157698795468321374826159928571463651349782539214876462783915187695234";
    Random random = {seed};
    Position pos = position_empty();
    for (Candidate candidate = 0; candidate < CANDIDATE_COUNT; candidate++)
        if (solution[candidate_cell(candidate)] != digit_char(candidate_digit(candidate)) &&
            random_below(&random, 9) >= kept_of_nine)
            position_eliminate(&pos, candidate);
    return pos;
}

static int count_sets(const Position *pos)
{
    int count = 0;
    for (House house = 0; house < HOUSE_COUNT; house++) {
        FOR_EACH_SUBSET (members, ALL_DIGITS) {
            Cells cells = NO_CELLS;
            FOR_EACH_BIT (index, members)
                cells |= cell_bit(house_cell(house, index));
            count += cells_within(cells, pos->open) && bits_first(houses_holding(cells)) == house &&
                     bits_count(digits_in(pos, cells)) == cells_count(cells) + 1;
        }
    }
    return count;
}

static void add_xz_eliminations(const Als *a, const Als *b, Candidates *eliminated)
{
    Digits restricted = als_restricted_commons(a, b);
    for (Digit z = 0; z < DIGIT_COUNT; z++) {
        if (restricted & ~digit_bit(z))
            eliminated->with[z] |= a->seeing[z] & b->seeing[z];
        if (bits_count(restricted) > 1 && !bits_has(restricted, z))
            eliminated->with[z] |= a->seeing[z] | b->seeing[z];
    }
}

static void check_sets_and_their_pairs(const Position *pos)
{
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    const AlsList *sets = als_list(pos, &work);
    assert_int_equal(sets->count, count_sets(pos));
    Candidates expected = {0};
    for (int i = 0; i < sets->count; i++) {
        const Als *als = &sets->each[i];
        assert_int_equal(bits_count(digits_in(pos, als->cells)), als->size + 1);
        assert_in_range(i, sets->count_up_to[als->size - 1], sets->count_up_to[als->size] - 1);
        FOR_EACH_DIGIT (digit, als->digits)
            assert_true(cells_equal(als->seeing[digit],
                                    cells_seeing_all(als->cells & cells_with(pos, digit)) &
                                        cells_with(pos, digit)));
        for (int j = 0; j < i; j++)
            add_xz_eliminations(als, &sets->each[j], &expected);
    }
    workspace_free(&work);
    Candidates found = proved_eliminations(TECHNIQUE_ALS_XZ, pos);
    assert_true(candidates_equal(&found, &expected));
}

static void every_set_and_every_pair_of_sets_is_found(void **state)
{
    for (Technique source = 0; source < TECHNIQUE_COUNT; source++) {
        if (technique_info(source)->family != FAMILY_ALS)
            continue;
        Position pos = example_of(source);
        check_sets_and_their_pairs(&pos);
    }
    Position marks = pencil_marks(1, 3);
    assert_true(count_sets(&marks) > 256);
    check_sets_and_their_pairs(&marks);
}

/* These need the widest bit sets. */
static void pencil_mark_puzzles_are_searched_soundly(void **state)
{
    int eliminations = 0;
    for (int kept = 3; kept <= 9; kept += 2) {
        Position pos = pencil_marks((uint64_t)kept, kept);
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            Candidates found =
                is_ours(technique) ? proved_eliminations(technique, &pos) : (Candidates){0};
            eliminations += candidates_count(&found);
        }
    }
    assert_true(eliminations > 0);
}

static void a_changed_node_or_link_is_refused(void **state)
{
    static const int ranges[ITEM_KIND_COUNT] = {[ITEM_CANDIDATE] = CANDIDATE_COUNT,
                                                [ITEM_CELL] = CELL_COUNT,
                                                [ITEM_HOUSE] = HOUSE_COUNT,
                                                [ITEM_DIGIT] = DIGIT_COUNT,
                                                [ITEM_CONSTRAINT] = CONSTRAINT_COUNT};
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (!is_ours(technique))
            continue;
        Position pos;
        Step step = example_step(technique, &pos);
        for (Item *item = step.witness.items; item < step.witness.items + step.witness.item_count;
             item++) {
            int original = item->value;
            for (int shift = 1; shift <= 10; shift += 9) {
                item->value = (original + shift) % ranges[item->kind];
                if (!proof_check(&pos, &step))
                    fail_msg("%s survives a change to item %d", technique_info(technique)->id,
                             (int)(item - step.witness.items));
            }
            item->value = original;
        }
        while (step.witness.part_count-- > 0)
            assert_non_null(proof_check(&pos, &step));
        step_free(&step);
    }
}

static void a_step_does_not_pass_as_a_relative(void **state)
{
    static const Technique pairs[][2] = {
        {TECHNIQUE_XY_CHAIN, TECHNIQUE_REMOTE_PAIR},
        {TECHNIQUE_X_CHAIN, TECHNIQUE_X_CYCLE},
        {TECHNIQUE_AIC, TECHNIQUE_GROUPED_AIC},
        {TECHNIQUE_AIC, TECHNIQUE_CONTINUOUS_LOOP},
        {TECHNIQUE_AIC, TECHNIQUE_FORCING_CHAIN},
        {TECHNIQUE_GROUPED_AIC, TECHNIQUE_ALS_AIC},
        {TECHNIQUE_ALS_AIC, TECHNIQUE_GROUPED_AIC},
        {TECHNIQUE_CONTINUOUS_LOOP, TECHNIQUE_DISCONTINUOUS_LOOP},
        {TECHNIQUE_ALS_XZ, TECHNIQUE_ALS_XY_WING},
        {TECHNIQUE_ALS_XY_WING, TECHNIQUE_ALS_XY_CHAIN},
        {TECHNIQUE_FORCING_CHAIN, TECHNIQUE_DEATH_BLOSSOM},
        {TECHNIQUE_FORCING_CHAIN, TECHNIQUE_DOUBLE_IMPLICATION_CHAIN},
        {TECHNIQUE_KRAKEN_FISH, TECHNIQUE_FORCING_CHAIN}};
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_cannot_pass_for(pairs[i][0], pairs[i][1]);
}

static void assert_notation(const Position *pos, const Step *step, Notation notation,
                            const char *expected)
{
    Text text = {0};
    write_notation(&text, pos, step, notation);
    assert_string_equal(text_chars(&text), expected);
    text_free(&text);
}

static void a_chain_prints_in_each_notation(void **state)
{
    Position pos;
    Step step = example_step(TECHNIQUE_AIC, &pos);
    assert_notation(&pos, &step, NOTATION_FORUM,
                    "M-Wing: (1)r2c5 = (1-5)r4c5 = (5)r4c6 - (5=1)r8c6 => r2c6<>1");
    assert_notation(&pos, &step, NOTATION_NICE_LOOP,
                    "M-Wing: r2c5 =1= r4c5 =5= r4c6 -5- r8c6 -1 => r2c6<>1");
    assert_notation(&pos, &step, NOTATION_BERTHIER,
                    "M-Wing: c5n1{r2 r4} - r4n5{c5 c6} - r8c6{n5 n1} => r2c6<>1");
    assert_notation(&pos, &step, NOTATION_YAS,
                    "M-Wing | 1r2c5=1r4c5-5r4c5=5r4c6~(5=1)r8c6,1r2c5-1r2c6-1r8c6 | r2c6-=1");
    assert_notation(&pos, &step, NOTATION_IF_THEN,
                    "M-Wing: if r2c5 is not 1, then r4c5 is 1, then r4c5 is not 5, then r4c6 is 5, "
                    "then r8c6 is not 5, then r8c6 is 1 => r2c6<>1");
    step_free(&step);
}

/* The digits of the six nodes, renamed in order of appearance, give a wing its name. */
static void short_chains_get_their_common_names(void **state)
{
    static const char *const wings[][3] = {
        {"M-Wing", "xyyyxx", "xxyyyx"},  {"S-Wing", "xxxyyy", "xxxyyy"},
        {"L2-Wing", "xxxxyy", "xxyyyy"}, {"L3-Wing", "xxyyzz", "xxyyzz"},
        {"H2-Wing", "xyyyzz", "xxyyyz"}, {"H3-Wing", "xyyzzz", "xxxyyz"}};
    unsigned met = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Position pos = pencil_marks(seed, 2);
        StepList steps = all_steps(TECHNIQUE_AIC, &pos, 3);
        for (int i = 0; i < steps.count; i++) {
            const Step *step = &steps.each[i];
            if (!step->variant)
                continue;
            char letters[DIGIT_COUNT] = {0};
            char pattern[8] = {0};
            char next = 'x';
            int count = 0;
            FOR_EACH_PART (node, &step->witness, ROLE_NODE) {
                Digit digit = candidate_digit(part_item(&step->witness, node, ITEM_CANDIDATE, 0));
                pattern[count++] = letters[digit] = letters[digit] ? letters[digit] : next++;
            }
            int wing = 0;
            while (wing + 1 < COUNT_OF(wings) &&
                   strcmp(wings[wing][0], variant_info(step->variant)->title) != 0)
                wing++;
            if (strcmp(pattern, wings[wing][1]) != 0)
                assert_string_equal(pattern, wings[wing][2]);
            met |= 1U << wing;
        }
        step_list_free(&steps);
    }
    assert_int_equal(bits_count(met), COUNT_OF(wings));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_elimination_gets_its_shortest_chain),
        cmocka_unit_test(a_maximum_length_bounds_the_truths),
        cmocka_unit_test(every_set_and_every_pair_of_sets_is_found),
        cmocka_unit_test(pencil_mark_puzzles_are_searched_soundly),
        cmocka_unit_test(a_changed_node_or_link_is_refused),
        cmocka_unit_test(a_step_does_not_pass_as_a_relative),
        cmocka_unit_test(a_chain_prints_in_each_notation),
        cmocka_unit_test(short_chains_get_their_common_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
