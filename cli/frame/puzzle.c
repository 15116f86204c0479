#include "frame/puzzle.h"

#include <inttypes.h>

#include "frame/batch.h"

typedef struct {
    const char *advice;
    nonet_puzzle *puzzle;
    Text *note;
} OnePuzzle;

static Outcome take_first(Job *job)
{
    OnePuzzle *wanted = (OnePuzzle *)job->context; /* only the first puzzle's thread writes */
    if (job->index > 0)
        fail("%s:%" PRIu64 ": %s takes one puzzle, and this is a second; %s", job->source,
             job->line, job->call->command->name, wanted->advice);
    wanted->puzzle = must(nonet_puzzle_copy(job_puzzle(job)));
    if (wanted->note)
        text_put(wanted->note, job->note);
    return OUTCOME_POSITIVE;
}

nonet_puzzle *puzzle_from_input(const Call *call, const char *advice, Text *note)
{
    OnePuzzle wanted = {advice, NULL, note};
    Batch batch = {
        .context = &wanted, .answer = take_first, .takes_variants = true, .quiet_errors = true};
    if (batch_run(call, &batch) != OUTCOME_POSITIVE)
        ending_quit();
    return wanted.puzzle;
}

/* Where a pencil-mark grid's solved cells settle the solution they stand in for givens, which the
 * uniqueness techniques need. Its canonical form then has 81 cells. */
static bool is_defined_by_marks(const nonet_puzzle *puzzle)
{
    if (nonet_puzzle_basis(puzzle) != NONET_BASIS_SOLVED_CELLS)
        return nonet_puzzle_basis(puzzle) == NONET_BASIS_PENCIL_MARKS;
    char form[NONET_FORM_SIZE];
    nonet_canon(puzzle, form, NULL, NULL);
    return strlen(form) > 81;
}

nonet_puzzle *puzzle_from_line(const char *line)
{
    nonet_puzzle *puzzle;
    must_succeed(nonet_puzzle_parse(line, strlen(line), &puzzle, NULL));
    return puzzle;
}

char *puzzle_in_format(const nonet_puzzle *puzzle, const char *format)
{
    char *text;
    must_succeed(nonet_puzzle_write(puzzle, format, NULL, &text));
    return text;
}

char *puzzle_position_line(const nonet_puzzle *puzzle)
{
    if (!nonet_puzzle_is_classic(puzzle))
        return puzzle_in_format(puzzle, "fpuzzles-json");
    return puzzle_in_format(puzzle, is_defined_by_marks(puzzle) ? "sukaku" : "hodoku");
}
