/* Every finder on grids with far more candidates than a puzzle's path has, and at the widest
 * parameters, which is where a table of fixed size would overflow. A search is cancelled after a
 * little work, and what it has found by then must still be proved.
 *
 * NONET_DENSE_POSITIONS and NONET_SEED make a longer or another run, and NONET_TECHNIQUES
 * narrows it. */
#include "tests/support/unit.h"

#include "generate/dig.h"
#include "proof/proof.h"
#include "search/search.h"
#include "support/random.h"
#include "tests/support/positions.h"
#include "tests/support/techniques.h"

static const Parameters widest = {.effort = 1000,
                                  .max_length = 80,
                                  .trial_depth = 3,
                                  .trial_rules = INNER_SUBSETS,
                                  .overlay_level = 4,
                                  .tabling_nets = true};

typedef struct {
    Position pos;
    Candidates solution; /* one of them */
} Planted;

/* Up to a dozen givens, and a share of the false candidates that goes by the index. */
static Planted plant(uint64_t seed, uint64_t index)
{
    static const int percents_kept[] = {20, 45, 100, 30, 12, 70};
    int8_t givens[CELL_COUNT];
    int8_t solution[CELL_COUNT];
    generate_minimal(seed, index, givens);
    assert_int_equal(search_solve_givens(givens, solution), NONET_UNIQUE);

    Random random = random_stream(seed, index);
    Planted planted = {.pos = position_empty()};
    for (Cell cell = 0; cell < CELL_COUNT; cell++)
        candidates_add(&planted.solution, candidate_at(cell, solution[cell]));
    for (int tries = random_below(&random, 13); tries > 0; tries--) {
        Cell cell = random_below(&random, CELL_COUNT);
        if (cells_has(planted.pos.open, cell))
            position_give(&planted.pos, candidate_at(cell, solution[cell]));
    }
    for (Candidate candidate = 0; candidate < CANDIDATE_COUNT; candidate++)
        if (!candidates_has(&planted.solution, candidate) &&
            random_below(&random, 100) >= percents_kept[index % COUNT_OF(percents_kept)])
            position_eliminate(&planted.pos, candidate);
    return planted;
}

/* Lets the first report pass, which comes before any work. */
static bool cancel_soon(void *context, uint64_t work_done)
{
    int *reports = context;
    return ++*reports < 2;
}

static int count_sound_steps(Technique technique, const Planted *planted, Wanted wanted)
{
    int reports = 0;
    Monitor monitor = {.progress = cancel_soon, .progress_context = &reports};
    Workspace work = workspace_new(widest, &monitor);
    StepList steps = {0};
    int count = technique_find(technique, &planted->pos, &work, wanted, &steps);
    Fault fault = NULL;
    for (int i = 0; i < count && !fault; i++) {
        const Step *step = &steps.each[i];
        fault = proof_check(&planted->pos, step);
        if (!candidates_within(&step->place, &planted->solution) ||
            candidates_meet(&step->eliminate, &planted->solution))
            fault = "contradicts a solution";
    }
    step_list_free(&steps);
    workspace_free(&work);
    if (fault)
        fail_msg("%s %s at %s", technique_info(technique)->id, fault, line_of(&planted->pos).chars);
    return count;
}

static void steps_are_sound_at_the_widest_parameters(void **state)
{
    uint64_t seed = (uint64_t)test_setting("NONET_SEED", 1);
    int steps = 0;
    for (long index = 0; index < test_setting("NONET_DENSE_POSITIONS", 3); index++) {
        Planted planted = plant(seed, (uint64_t)index);
        for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
            if (technique_under_test(technique) &&
                technique_info(technique)->assumes == ASSUME_NOTHING)
                steps += count_sound_steps(technique, &planted, WANT_FIRST) +
                         count_sound_steps(technique, &planted, WANT_ALL);
    }
    assert_true(steps > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_are_sound_at_the_widest_parameters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
