/* Solving, rating and generating whole puzzles. */
#include <inttypes.h>
#include <string.h>

#include "tests/hardening/scenarios/scenario.h"
#include "tests/support/nested_sukaku.h"
#include "tests/support/unit.h"

const char nested_sukaku[] = NESTED_SUKAKU;

static bool set_one_of(Stage *stage, const char *const puzzles[][2], size_t count)
{
    if (stage->variant == count)
        return false;
    stage_name(stage, puzzles[stage->variant][0]);
    stage_puzzle(stage, puzzles[stage->variant][1]);
    return true;
}

static void note_answer(Run *run, const nonet_answer *answer)
{
    note(run, "%s, %" PRIu64 " %s", nonet_verdict_name(answer->verdict), answer->count,
         answer->solution);
}

/* So high a limit counts the open puzzle by its bands. */
void count(Run *run, const Stage *stage)
{
    const char *const lines[] = {EXTREME_PUZZLE, OPEN_PUZZLE};
    nonet_answer answers[COUNT_OF(lines)];
    if (succeeds(run,
                 nonet_solve_lines(lines, (size_t[]){81, 81}, COUNT_OF(lines),
                                   &(nonet_limits){.solutions = 50000}, stage->options, answers))) {
        note_answer(run, &answers[0]);
        note_answer(run, &answers[1]);
    } else if (answers[1].verdict != NONET_GAVE_UP) {
        complain(run, "a cancelled count has a verdict");
    }
}

static bool hash_solution(void *context, const char *solution)
{
    *(uint64_t *)context = hash_bytes(*(uint64_t *)context, solution, 81);
    return true;
}

void list_and_batch(Run *run, const Stage *stage)
{
    static const char empty[] =
        ".................................................................................";
    const char *const lines[] = {EXTREME_PUZZLE, empty, nested_sukaku, OPEN_PUZZLE};
    const size_t lengths[] = {81, 81, 729, 81};
    nonet_answer answers[COUNT_OF(lines)];
    uint64_t hash = 0;
    if (!succeeds(run,
                  nonet_solve_lines(lines, lengths, COUNT_OF(lines),
                                    &(nonet_limits){.solutions = 40000}, stage->options, answers)))
        return;
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        note_answer(run, &answers[i]);
    if (succeeds(run, nonet_solve(stage->puzzle, NULL, stage->options, answers)) &&
        succeeds(run, nonet_list_solutions(stage->puzzle, NULL, stage->options, hash_solution,
                                           &hash, answers)))
        note(run, "listed %" PRIx64, hash);
}

void minimize(Run *run, const Stage *stage)
{
    nonet_verdict verdict;
    char minimal[NONET_FORM_SIZE];
    if (!succeeds(run,
                  nonet_minimize(stage->puzzle, NULL, 1, 0, stage->options, &verdict, minimal)))
        return;
    note_text(run, minimal);

    uint16_t marks[81];
    for (int cell = 0; cell < 81; cell++) {
        int digit = nonet_puzzle_digit(stage->puzzle, cell);
        marks[cell] = digit ? 1U << (digit - 1) : 0x1FF;
    }
    nonet_puzzle *sukaku;
    if (succeeds(run, nonet_puzzle_from_marks(marks, NONET_BASIS_PENCIL_MARKS, &sukaku)) &&
        succeeds(run, nonet_minimize(sukaku, NULL, 1, 0, stage->options, &verdict, minimal)))
        note_text(run, minimal);
    nonet_puzzle_free(sukaku);
}

bool set_level(Stage *stage)
{
    static const char *const puzzles[][2] = {
        {"medium", MEDIUM_PUZZLE}, {"expert", EXPERT_PUZZLE}, {"extreme", EXTREME_PUZZLE}};
    if (!set_one_of(stage, puzzles, COUNT_OF(puzzles)))
        return false;
    assert_int_equal(nonet_grade_puzzle(stage->puzzle, 1, NULL, &stage->grade), NONET_OK);
    return true;
}

static void note_grade(Run *run, const nonet_grade *graded)
{
    note(run, "%s %" PRIu32, nonet_grade_level(graded), nonet_grade_score(graded));
    int times;
    const char *id;
    for (size_t i = 0; (id = nonet_grade_technique(graded, i, &times, NULL)); i++)
        note(run, "%d %s", times, id);
}

void grade(Run *run, const Stage *stage)
{
    note_grade(run, stage->grade);
    nonet_grade *graded;
    if (succeeds(run, nonet_grade_puzzle(stage->puzzle, 1, stage->options, &graded)))
        note_grade(run, graded);
    nonet_grade_free(graded);
}

bool set_se(Stage *stage)
{
    static const char *const puzzles[][2] = {{"dynamic", EXTREME_PUZZLE},
                                             {"nested", nested_sukaku}};
    return set_one_of(stage, puzzles, COUNT_OF(puzzles));
}

static void hash_step(void *context, const nonet_se_step *step)
{
    const int figures[] = {step->value, step->chain_size, step->cell, step->digit};
    uint64_t *hash = context;
    *hash = hash_bytes(hash_bytes(*hash, figures, sizeof figures), step->eliminated,
                       sizeof step->eliminated);
}

void rate_se(Run *run, const Stage *stage)
{
    nonet_se_rater *rater = nonet_se_rater_new();
    if (!made(run, rater))
        return;
    uint64_t path;
    nonet_se_rater_set_observer(rater, hash_step, &path);
    nonet_se_rating rating = {0};
    do
        path = 0;
    while (must_retry(run, nonet_se_rate(rater, stage->puzzle, stage->options, &rating)));
    note(run, "%d/%d/%d by %" PRIx64, rating.er, rating.ep, rating.ed, path);
    nonet_se_rater_free(rater);
}

bool set_berthier(Stage *stage)
{
    static const char *const puzzles[][2] = {
        {"whip", MASTER_PUZZLE}, {"braid", MASTER_PUZZLE}, {"depth", nested_sukaku}};
    return set_one_of(stage, puzzles, COUNT_OF(puzzles));
}

void rate_berthier(Run *run, const Stage *stage)
{
    static nonet_status (*const raters[])(const nonet_puzzle *, const nonet_options *,
                                          nonet_verdict *, int *) = {
        nonet_rate_whip, nonet_rate_braid, nonet_rate_depth};
    nonet_verdict verdict;
    int rating;
    if (succeeds(run, raters[stage->variant](stage->puzzle, stage->options, &verdict, &rating)))
        note(run, "%s %d", nonet_verdict_name(verdict), rating);
}

static const char *const requests[][2] = {
    {"symmetry", "rotate90"}, {"level", "hard"},         {"score", "1500-3000"},
    {"se", "6.5-7.3"},        {"technique", "pointing"}, {"only", "intersections"},
};

bool set_request(Stage *stage)
{
    if (stage->variant == COUNT_OF(requests))
        return false;
    stage_name(stage, requests[stage->variant][0]);
    stage_puzzle(stage, MEDIUM_PUZZLE);
    return true;
}

void generate(Run *run, const Stage *stage)
{
    const char *const *request = requests[stage->variant];
    nonet_generator *generator = nonet_generator_new(1, stage->options);
    nonet_puzzle *puzzle = NULL;
    if (made(run, generator) && made(run, puzzle = nonet_puzzle_copy(stage->puzzle)) &&
        succeeds(run, nonet_generator_set(generator, request[0], request[1]))) {
        char cells[82] = "";
        while (must_retry(run, nonet_generate(generator, 1, cells, NULL)))
            continue;
        note_text(run, cells);
        while (must_retry(run, nonet_generator_advance(generator, puzzle)))
            continue;
        note_puzzle(run, puzzle);
    }
    nonet_puzzle_free(puzzle);
    nonet_generator_free(generator);
}
