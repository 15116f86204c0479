/* nonet minimize: takes givens away until each that is left is needed. */
#include <stdlib.h>

#include "frame/batch.h"
#include "frame/clues.h"
#include "frame/grid.h"
#include "frame/puzzle.h"

typedef struct {
    const char *symmetry;
    uint64_t seed;
} Request;

/* In text the answer stays one line that can be read back, so the spare clues are a message. */
static void put_spare_clues(Job *job, const nonet_puzzle *puzzle, const bool *spare)
{
    Json list = job->json ? json_add_list(json_resume(job->out), "spare") : (Json){0};
    nonet_clue clue;
    for (size_t i = 0; nonet_puzzle_clue(puzzle, i, &clue); i++) {
        if (spare[i] && job->json) {
            clue_add(list, &clue, nonet_puzzle_size(puzzle));
        } else if (spare[i]) {
            Text cells = {0};
            clue_put_cells(&cells, &clue, nonet_puzzle_size(puzzle));
            job_warn(job, "the %s%s%s is spare", clue.title, cells.length ? " at" : "",
                     text_chars(&cells));
            text_free(&cells);
        }
    }
}

static nonet_status put_minimal_variant(Job *job, const nonet_puzzle *minimal)
{
    size_t count = 0;
    for (nonet_clue clue; nonet_puzzle_clue(minimal, count, &clue);)
        count++;
    bool *spare = must(calloc(count + 1, sizeof *spare));
    nonet_status status =
        nonet_spare_clues(minimal, job->options, &(nonet_verdict){0}, spare, count);
    char *text = puzzle_in_format(minimal, "fpuzzles-json");
    if (job->alone)
        grid_draw(job->out, minimal, NULL, NULL, job->colour);
    if (job->json)
        json_add_literal(job_status(job, "unique"), "puzzle", text);
    else
        text_put(job->out, text);
    put_spare_clues(job, minimal, spare);
    nonet_free(text);
    free(spare);
    return status;
}

static Outcome answer_variant(Job *job)
{
    const Request *request = job->context;
    if (strcmp(request->symmetry, "none") != 0)
        return job_fail(job, "minimize --symmetry covers only classic 9x9 Sudoku");
    nonet_puzzle *puzzle = must(nonet_puzzle_copy(job_puzzle(job)));
    nonet_verdict verdict;
    nonet_status status =
        nonet_puzzle_minimize(puzzle, request->seed, job->index, job->options, &verdict);
    job->keeps_puzzle = verdict == NONET_UNIQUE;
    if (status == NONET_OK && verdict == NONET_UNIQUE)
        status = put_minimal_variant(job, puzzle);
    else
        job_put_verdict(job, verdict);
    nonet_puzzle_free(puzzle);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    return verdict == NONET_UNIQUE ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

static Outcome answer(Job *job)
{
    if (job->variant)
        return answer_variant(job);
    const Request *request = job->context;
    nonet_verdict verdict;
    char minimal[NONET_FORM_SIZE];
    nonet_status status = nonet_minimize(job_puzzle(job), request->symmetry, request->seed,
                                         job->index, job->options, &verdict, minimal);
    if (status == NONET_ERROR_ARGUMENT)
        return job_fail(job, "the givens lack the symmetry '%s'", request->symmetry);
    if (status != NONET_OK)
        return job_fail_with(job, status);

    job->keeps_puzzle = *minimal;
    if (job->alone && strlen(minimal) == 81)
        grid_draw_givens(job->out, minimal, job->colour);
    if (!*minimal)
        job_put_verdict(job, verdict);
    else if (job->json)
        json_add_string(job_status(job, "unique"), "puzzle", minimal);
    else
        text_put(job->out, minimal);
    return *minimal ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

static Outcome run(const Call *call)
{
    Request request = {.symmetry = option_word(call, "symmetry", "none"),
                       .seed = option_number(call, "seed", 0, 0, UINT64_MAX)};
    return batch_run(
        call,
        &(Batch){.answer = answer, .context = &request, .chunk_size = 64, .takes_variants = true});
}

static const Option minimize_options[] = {
    {"symmetry", &symmetry_value, "Keep this symmetry, which the givens must have", 0},
    {"seed", VALUE("N"), "Try the givens in another order (default 0)", 0},
    {0},
};

const Command minimize_command = {
    .name = "minimize",
    .summary = "Take away every given that the puzzle can spare",
    .description =
        "Prints a puzzle with the same solution, from which no given can be taken. It "
        "need not be the smallest such puzzle, and another seed, or another place in "
        "the input, may give another. With a symmetry, givens go together with their "
        "images. A puzzle defined by its pencil marks gets back every candidate that it "
        "can, and takes 729 characters.\n"
        "A variant is printed as an f-puzzles object. Each of its clues that could then be "
        "left out, such as a cage, is named on standard error, or under the key 'spare'.\n"
        "A puzzle without exactly one solution gets 'multiple', 'none' or 'conflict'.",
    .examples = "nonet minimize draft.txt\n"
                "# Turn solved grids into symmetric puzzles\n"
                "nonet minimize --symmetry rotate180 --seed 7 grids.txt\n",
    .options = {minimize_options, BATCH_OPTIONS},
    .run = run,
};
