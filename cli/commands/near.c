/* nonet near: the puzzles that lie a few givens away. */
#include "collection/seen.h"
#include "frame/batch.h"
#include "frame/puzzle.h"

enum {
    MOST_MOVED = 4,
    LISTED_PUZZLE_SIZE = 82 /* with its line end */
};

typedef struct {
    int removed, added;
    unsigned flags;
    bool json;
    Seen seen;
} Run;

static bool givens_conflict(const nonet_puzzle *puzzle)
{
    char *cells = puzzle_in_format(puzzle, "line");
    bool conflict = !nonet_line_is_valid(cells);
    nonet_free(cells);
    return conflict;
}

static Outcome answer(Job *job)
{
    const Run *run = job->context;
    char *lines;
    nonet_status status =
        nonet_near(job_puzzle(job), run->removed, run->added, run->flags, job->options, &lines);
    if (status != NONET_OK)
        return job_fail_to_list(job, status);
    bool found = *lines;
    text_take(job->memo, lines);
    if (!found && givens_conflict(job_puzzle(job))) {
        job_warn(job, "the givens conflict, and no puzzle lies so near");
        return OUTCOME_NEGATIVE;
    }
    return OUTCOME_POSITIVE;
}

static Collect print_new(void *context, const Collected *answer)
{
    Run *run = context;
    Text key = {0};
    for (size_t at = 0; at < answer->memo_length; at += LISTED_PUZZLE_SIZE) {
        char cells[LISTED_PUZZLE_SIZE] = "", form[LISTED_PUZZLE_SIZE];
        memcpy(cells, answer->memo + at, LISTED_PUZZLE_SIZE - 1);
        bool is_form = !(run->flags & NONET_NEAR_KEEP_PATTERN);
        if (!is_form)
            nonet_canon_line(cells, form, NULL, NULL);
        key.length = 0;
        seen_put_key(&key, is_form ? cells : form);
        if (!seen_add(&run->seen, key.chars))
            continue;
        if (run->json)
            json_add_string(json_begin(answer->out), "puzzle", cells);
        else
            text_put(answer->out, cells);
        text_put_char(answer->out, '\n');
    }
    text_free(&key);
    return COLLECT_KEEP;
}

static Outcome near(const Call *call)
{
    Run run = {.removed = (int)option_number(call, "remove", 1, 0, MOST_MOVED),
               .added = (int)option_number(call, "add", 1, 0, MOST_MOVED),
               .flags = (option_given(call, "minimal") ? NONET_NEAR_MINIMAL : 0) |
                        (option_given(call, "keep-pattern") ? NONET_NEAR_KEEP_PATTERN : 0),
               .json = option_given(call, "json")};
    if (run.flags & NONET_NEAR_KEEP_PATTERN && run.removed != run.added)
        usage_error(call, "--keep-pattern needs the same number for --remove and --add");
    Outcome outcome = batch_run(
        call, &(Batch){.context = &run, .answer = answer, .collect = print_new, .own_notes = true});
    seen_free(&run.seen);
    return outcome;
}

static const Option options[] = {
    {"remove", VALUE("N"), "How many givens go, from 0 to 4 (default 1)", 0},
    {"add", VALUE("M"), "How many come, from 0 to 4 (default 1)", 0},
    {"minimal", NULL, "Print only the puzzles with no given to spare", 0},
    {"keep-pattern", NULL,
     "Fill only the cells that were emptied, and print each puzzle in that pattern", 0},
    {0},
};

const Command near_command = {
    .name = "near",
    .summary = "List the puzzles that lie a few givens away",
    .description =
        "The move {-N+M}: removes N givens and fills M empty cells in every way, and prints the "
        "minlex form of each puzzle with one solution that comes of it. A class is printed once, "
        "however many inputs reach it. A cell may get its old digit back, so with N equal to M a "
        "puzzle reaches itself. An input need not have one solution; but if its givens conflict "
        "and nothing comes of it, near says so and the exit status is 1.",
    .examples =
        "nonet near --minimal "
        "..3..1....71..823.....3.51..3....4..9.54.73.8..6....2..28.7.....576..84....1..7..\n"
        "# One clue fewer\n"
        "nonet near --remove 2 --add 1 collection.txt\n",
    .options = {options, BATCH_OPTIONS},
    .run = near,
};
