/* Oriented chains against plain restatements of their definitions, and Berthier's ratings. */
#include "tests/support/unit.h"

#include "generate/dig.h"
#include "grade/whip/ratings.h"
#include "grid/puzzle.h"
#include "proof/proof.h"
#include "tests/unit/proved_steps.h"
#include "wording/wording.h"

static Candidates eliminations_within(Technique technique, const Position *pos, int length)
{
    ProvedSteps all = proved_steps(technique, pos, with_max_length(length));
    assert_false(all.found.cut_short);
    for (int i = 0; i < all.steps.count && technique != TECHNIQUE_TRIAL_AND_ERROR; i++)
        assert_in_range(all.steps.each[i].truths.count, 1, length);
    step_list_free(&all.steps);
    return all.found.eliminated;
}

static Position after_singles(Position pos)
{
    TechniqueSet singles = techniques_named("singles");
    Ladder ladder = ladder_of(&singles, false);
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    climb_lowest_rungs(&ladder, &pos, &work);
    workspace_free(&work);
    return pos;
}

/* The next generated puzzle, once singles have got stuck with no more than this many candidates. */
static Position next_stuck(uint64_t *index, int most_candidates)
{
    for (;;) {
        int8_t givens[CELL_COUNT];
        generate_minimal(11, (*index)++, givens);
        Position pos = after_singles(puzzle_from_givens(givens).position);
        if (!position_solved(&pos) && candidates_count(&pos.candidates) <= most_candidates)
            return pos;
    }
}

/* Every sequence of links, with no merging and no filter. */
static bool has_chain(const Position *pos, Candidate last, Candidates dead, Candidates used,
                      int length, bool braided)
{
    Candidates lefts = rivals_of(last);
    candidates_keep(&lefts, &pos->candidates);
    candidates_add_all(&dead, &lefts);
    candidates_add(&used, last);
    if (braided)
        lefts = dead;
    candidates_remove_all(&lefts, &used);
    Candidates tried = {0};
    FOR_EACH_CANDIDATE (left, &lefts) {
        for (int i = 0; i < 4; i++) {
            Candidates rest = constraint_candidates(constraints_of(left).each[i], &pos->candidates);
            candidates_remove_all(&rest, &dead);
            if (candidates_empty(&rest))
                return true;
            if (length == 1 || candidates_count(&rest) > 1 || candidates_meet(&rest, &used) ||
                candidates_meet(&rest, &tried))
                continue;
            Candidates more = used;
            candidates_add(braided ? &tried : &more, braided ? candidates_first(&rest) : left);
            if (has_chain(pos, candidates_first(&rest), dead, more, length - 1, braided))
                return true;
        }
    }
    return false;
}

static void whips_and_braids_match_their_definitions(void **state)
{
    uint64_t index = 0;
    for (int round = 0; round < 8; round++) {
        Position pos = next_stuck(&index, 130);
        int length = 1 + round / 2;
        for (int braided = 0; braided < 2; braided++) {
            Candidates found =
                eliminations_within(braided ? TECHNIQUE_BRAID : TECHNIQUE_WHIP, &pos, length);
            FOR_EACH_CANDIDATE (target, &pos.candidates)
                assert_int_equal(
                    candidates_has(&found, target),
                    has_chain(&pos, target, (Candidates){0}, (Candidates){0}, length, braided));
        }
    }
}

static void long_braids_remove_what_trial_and_error_does(void **state)
{
    uint64_t index = 0;
    for (int round = 0; round < 3; round++) {
        Position pos = next_stuck(&index, 90);
        Candidates braids = eliminations_within(TECHNIQUE_BRAID, &pos, 40);
        Candidates trials = eliminations_within(TECHNIQUE_TRIAL_AND_ERROR, &pos, 0);
        assert_false(candidates_empty(&trials));
        assert_true(candidates_equal(&braids, &trials));
    }
}

static bool chains_solve(Technique technique, Position pos, int length)
{
    while (!position_solved(&pos) && length > 0) {
        Candidates found = eliminations_within(technique, &pos, length);
        if (candidates_empty(&found))
            break;
        position_eliminate_all(&pos, &found);
        pos = after_singles(pos);
    }
    return position_solved(&pos);
}

static void a_rating_is_the_least_length_that_solves(void **state)
{
    uint64_t index = 0;
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    for (int round = 0; round < 6; round++) {
        Position pos = next_stuck(&index, CANDIDATE_COUNT);
        int whip = rating_whip(&pos, &work);
        int braid = rating_braid(&pos, &work);
        assert_in_range(braid, 1, whip);
        assert_true(chains_solve(TECHNIQUE_WHIP, pos, whip));
        assert_false(chains_solve(TECHNIQUE_WHIP, pos, whip - 1));
        assert_true(chains_solve(TECHNIQUE_BRAID, pos, braid));
        assert_false(chains_solve(TECHNIQUE_BRAID, pos, braid - 1));
        assert_int_equal(rating_depth(&pos, &work), 1);
    }
    workspace_free(&work);
}

static void a_rating_without_budget_gives_up(void **state)
{
    uint64_t index = 0;
    Position pos = next_stuck(&index, CANDIDATE_COUNT);
    Workspace work = workspace_new((Parameters){.effort = 0}, NULL);
    assert_int_equal(rating_whip(&pos, &work), NONET_RATING_GAVE_UP);
    assert_int_equal(rating_braid(&pos, &work), NONET_RATING_GAVE_UP);
    assert_int_equal(rating_depth(&pos, &work), NONET_RATING_GAVE_UP);
    workspace_free(&work);
}

static void a_step_is_refused_under_a_narrower_name(void **state)
{
    static const Technique pairs[][2] = {{TECHNIQUE_G_WHIP, TECHNIQUE_WHIP},
                                         {TECHNIQUE_BRAID, TECHNIQUE_WHIP},
                                         {TECHNIQUE_NRCZT_CHAIN, TECHNIQUE_WHIP},
                                         {TECHNIQUE_NRCT_CHAIN, TECHNIQUE_NRCZ_CHAIN},
                                         {TECHNIQUE_NRCZ_CHAIN, TECHNIQUE_NRCT_CHAIN},
                                         {TECHNIQUE_NRCZT_CHAIN, TECHNIQUE_HXYZT_CHAIN}};
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        int refused = 0;
        for (uint64_t index = 0; !refused && index < 40;) {
            Position pos = next_stuck(&index, 130);
            StepList steps = proved_steps(pairs[i][0], &pos, with_max_length(6)).steps;
            Candidates narrower = eliminations_within(pairs[i][1], &pos, 6);
            for (Step *step = steps.each; step && step < steps.each + steps.count; step++) {
                step->technique = pairs[i][1];
                bool is_refused = proof_check(&pos, step);
                assert_true(is_refused || candidates_within(&step->eliminate, &narrower));
                refused += is_refused;
            }
            step_list_free(&steps);
        }
        assert_true(refused > 0);
    }
}

/* Row 1 has its 1s only in box 1, which rules out the 1 in r2c1. */
static void a_whip_is_written_as_berthier_does(void **state)
{
    Position pos = position_empty();
    for (int column = 2; column < 9; column++)
        position_eliminate(&pos, candidate_at(cell_at(0, column), 0));
    Workspace work = workspace_new(DEFAULT_PARAMETERS, NULL);
    StepList steps = {0};
    assert_int_equal(technique_find(TECHNIQUE_WHIP, &pos, &work, WANT_FIRST, &steps), 1);
    Text text = {0};
    write_notation(&text, &pos, &steps.each[0], NOTATION_BERTHIER);
    assert_string_equal(text_chars(&text), "Whip: [1] r1n1{c1 .} => r23c123<>1");
    text_free(&text);
    step_list_free(&steps);
    workspace_free(&work);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whips_and_braids_match_their_definitions),
        cmocka_unit_test(long_braids_remove_what_trial_and_error_does),
        cmocka_unit_test(a_rating_is_the_least_length_that_solves),
        cmocka_unit_test(a_rating_without_budget_gives_up),
        cmocka_unit_test(a_step_is_refused_under_a_narrower_name),
        cmocka_unit_test(a_whip_is_written_as_berthier_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
