/* nonet shuffle: the same puzzle in disguise. */
#include "frame/batch.h"
#include "frame/grid.h"
#include "frame/puzzle.h"

static bool is_only_givens(const nonet_puzzle *puzzle)
{
    for (int cell = 0; cell < 81; cell++)
        if (nonet_puzzle_digit(puzzle, cell) && !nonet_puzzle_is_given(puzzle, cell))
            return false;
    return !nonet_puzzle_has_marks(puzzle);
}

static Outcome answer(Job *job)
{
    char drawn[NONET_TRANSFORM_SIZE];
    const char *transform = option_text(job->call, "transform", NULL);
    if (!transform) {
        nonet_transform_random(*(const uint64_t *)job->context, job->index, drawn);
        transform = drawn;
    }
    nonet_puzzle *puzzle = must(nonet_puzzle_copy(job_puzzle(job)));
    nonet_puzzle_transform(puzzle, transform);
    /* The plainest line that loses nothing. */
    char *text =
        is_only_givens(puzzle) ? puzzle_in_format(puzzle, "line") : puzzle_position_line(puzzle);

    job->keeps_puzzle = true;
    if (job->alone)
        grid_draw(job->out, puzzle, NULL, NULL, job->colour);
    job_put(job, "puzzle", text);
    if (job->json)
        json_add_string(json_resume(job->out), "transform", transform);
    nonet_free(text);
    nonet_puzzle_free(puzzle);
    return OUTCOME_POSITIVE;
}

static void check_transform(const Call *call, const char *transform)
{
    if (option_given(call, "seed"))
        usage_error(call, "--transform leaves nothing to chance, so it takes no --seed");
    nonet_puzzle *blank;
    nonet_puzzle_from_givens((const uint8_t[81]){0}, &blank);
    nonet_status status = nonet_puzzle_transform(must(blank), transform);
    nonet_puzzle_free(blank);
    if (status == NONET_ERROR_ARGUMENT)
        usage_error(call,
                    "'%s' is no symmetry: each list needs all of 1 to 9, and the rows of a band or "
                    "the columns of a stack must stay together",
                    transform);
    if (status != NONET_OK)
        usage_error(call,
                    "--transform takes t-r321456789-c123789456-d912345678, or some of those parts "
                    "with t first, not '%s'",
                    transform);
}

static Outcome run(const Call *call)
{
    const char *transform = option_text(call, "transform", NULL);
    if (transform)
        check_transform(call, transform);
    uint64_t seed = transform ? 0 : option_seed(call);
    return batch_run(call, &(Batch){.context = &seed, .answer = answer, .chunk_size = 256});
}

static const Option options[] = {
    {"seed", VALUE("N"), "Shuffle in the same way as an earlier run", 0},
    {"transform", VALUE("T"), "Apply this transformation to every puzzle", 0},
    {0},
};

const Command shuffle_command = {
    .name = "shuffle",
    .summary = "Print a puzzle that looks different and has the same logic",
    .description = "Reorders bands, stacks and the lines within them, transposes and renames "
                   "digits, at random or as stated. A game in progress keeps its entries and "
                   "marks, as a HoDoKu library line.\n"
                   "\n"
                   "A transformation is written like t-r321456789-c123789456-d912345678. Any part "
                   "may be left out:\n"
                   "  t  first transposes the grid\n"
                   "  r  lists the rows in their new order\n"
                   "  c  lists the columns in their new order\n"
                   "  d  lists what the digits 1 to 9 become",
    .examples = "nonet shuffle --seed 7 puzzles.txt\n"
                "# A quarter turn clockwise\n"
                "nonet shuffle --transform t-c987654321 puzzles.txt\n",
    .options = {options, BATCH_OPTIONS},
    .run = run,
};
