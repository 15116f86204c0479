/* nonet generate: new puzzles to order, no two of them isomorphic. */
#include <inttypes.h>

#include "collection/seen.h"
#include "frame/batch.h"
#include "frame/grid.h"
#include "frame/puzzle.h"
#include "generate/order.h"

enum {
    /* A duplicate's replacement has its index, with a count of tries above these bits. */
    INDEX_BITS = 40,
    MAX_REPLACEMENTS = 100,

    /* A memo is one of these, and then the puzzle's key or the reason that there is none. */
    MEMO_KEY = '+',
    MEMO_REASON = '-'
};

typedef struct {
    Order order;
    uint64_t count;
    Seen seen;
    nonet_generator *replacer;
    Text reason; /* why the run stopped early */
} Run;

static void *start_thread(const Job *job)
{
    return order_generator(&((const Run *)job->context)->order);
}

/* Lack of memory says nothing about the request, and a resumed run must try again. */
static Outcome give_reason(Job *job, nonet_status status, const char *reason)
{
    if (status == NONET_ERROR_MEMORY)
        must_succeed(status);
    text_add(job->memo, "%c%s%c", MEMO_REASON, reason, '\0');
    return OUTCOME_POSITIVE;
}

/* A puzzle as it comes from the generator. Plain classic lines are made without a handle, since
 * that would take a good part of their time. */
typedef struct {
    char cells[82], solution[NONET_MAX_CELLS + 1];
    nonet_puzzle *puzzle;
    char *object; /* of f-puzzles, where that is what is printed */
} Made;

static nonet_status make(const Order *order, nonet_generator *generator, uint64_t index, Made *made)
{
    char *solution = order->solutions ? made->solution : NULL;
    if (!order->takes_any_kind && !order->practice && !order->grades)
        return nonet_generate(generator, index, made->cells, solution);
    nonet_status status =
        nonet_generate_puzzle(generator, index, &made->puzzle, solution, sizeof made->solution);
    if (status != NONET_OK)
        return status;
    bool is_classic = nonet_puzzle_is_classic(made->puzzle);
    for (int cell = 0; is_classic && cell < 81; cell++)
        made->cells[cell] = ".123456789"[nonet_puzzle_digit(made->puzzle, cell)];
    made->cells[is_classic ? 81 : 0] = '\0';
    if (!is_classic || order->format == FORMAT_FPUZZLES)
        made->object = puzzle_in_format(made->puzzle, "fpuzzles-json");
    return NONET_OK;
}

/* A variant has no canonical form, and stands for itself. */
static void put_key(Text *memo, const Made *made)
{
    char form[82];
    text_put_char(memo, MEMO_KEY);
    if (*made->cells) {
        nonet_canon_line(made->cells, form, NULL, NULL);
        seen_put_key(memo, form);
    } else {
        seen_put_digest(memo, made->object);
    }
}

/* Appends the puzzle and its memo. Without a puzzle, the text is not to be printed. */
static Outcome answer(Job *job)
{
    const Order *order = &((const Run *)job->context)->order;
    Made made;
    made.puzzle = NULL;
    made.object = NULL;

    /* Once a thread's generator has given up, the run stops before that thread's later puzzles. */
    const char *failure = nonet_generator_message(job->state);
    nonet_status status = *failure ? NONET_ERROR_LIMIT : make(order, job->state, job->index, &made);
    if (status != NONET_OK)
        return give_reason(job, status, nonet_generator_message(job->state));
    if (job->alone && order->format == FORMAT_LINE && !order->practice && *made.cells)
        grid_draw_givens(job->out, made.cells, job->colour);
    else if (job->alone && order->format == FORMAT_LINE && !*made.cells)
        grid_draw(job->out, made.puzzle, NULL, NULL, job->colour);
    status = order_put_puzzle(job->out, order, job->state, made.object ? made.object : made.cells,
                              made.puzzle, made.solution);
    if (status == NONET_OK)
        put_key(job->memo, &made);
    nonet_puzzle_free(made.puzzle);
    nonet_free(made.object);
    return status == NONET_OK ? OUTCOME_POSITIVE
                              : give_reason(job, status, nonet_status_message(status));
}

static Collect replace_duplicate(Run *run, const Collected *duplicate)
{
    Text text = {0};
    Text memo = {0};
    Job job = {.context = run, .state = run->replacer, .out = &text, .memo = &memo};
    bool made = true;
    bool fresh = false;
    for (uint64_t tries = 1; tries <= MAX_REPLACEMENTS && made && !fresh; tries++) {
        text.length = memo.length = 0;
        job.index = tries << INDEX_BITS | duplicate->index;
        answer(&job);
        made = memo.chars[0] == MEMO_KEY;
        fresh = made && seen_add(&run->seen, memo.chars + 1);
    }
    if (fresh)
        text_add(duplicate->out, "%s\n", text_string(&text));
    else if (made)
        text_add(&run->reason, "%d more in a row were isomorphic to earlier ones",
                 MAX_REPLACEMENTS);
    else
        text_put(&run->reason, memo.chars + 1);
    text_free(&text);
    text_free(&memo);
    return fresh ? COLLECT_DROP : COLLECT_DROP_AND_STOP;
}

static Collect keep_new(void *context, const Collected *answer)
{
    Run *run = context;
    if (answer->memo[0] == MEMO_REASON) {
        text_put(&run->reason, answer->memo + 1);
        return COLLECT_DROP_AND_STOP;
    }
    return seen_add(&run->seen, answer->memo + 1) ? COLLECT_KEEP : replace_duplicate(run, answer);
}

/* As the batch's last act, so that a checkpoint records the outcome. */
static Outcome report_stop(void *context, Text *out)
{
    Run *run = context;
    if (!run->reason.length)
        return OUTCOME_POSITIVE;
    report("stopped after %zu of %" PRIu64 " puzzles: %s", run->seen.count, run->count,
           text_string(&run->reason));
    return OUTCOME_NEGATIVE;
}

static Outcome generate(const Call *call)
{
    uint64_t count = option_number(call, "count", 1, 0, UINT64_C(1) << INDEX_BITS);
    Run run = {.order = order_read(call), .count = count};
    run.replacer = order_generator(&run.order);
    Text header = {0};
    order_put_header(&header, &run.order);

    Outcome outcome = batch_run(call, &(Batch){.input = BATCH_INDICES,
                                               .index_count = count,
                                               .context = &run,
                                               .options = run.order.options,
                                               .answer = answer,
                                               .chunk_size = run.order.takes_any_kind ? 4 : 4096,
                                               .start_thread = start_thread,
                                               .end_thread = end_generator_thread,
                                               .collect = keep_new,
                                               .finish = report_stop,
                                               .header = text_string(&header)});
    text_free(&header);
    text_free(&run.reason);
    nonet_generator_free(run.replacer);
    seen_free(&run.seen);
    text_free(&run.order.pattern);
    return outcome;
}

static const Option options[] = {
    {"count", VALUE("N"), "How many puzzles (default 1)", 'n'},
    {"seed", VALUE("N"), "Give the same puzzles as an earlier run", 0},
    {0},
};

const Command generate_command = {
    .name = "generate",
    .summary = "Make new puzzles to order",
    .operands = "",
    .description = "Prints puzzles that have one solution, no two of them isomorphic. A seed gives "
                   "the same puzzles on every machine; without one, the seed that was drawn is "
                   "reported. A request that is impossible, or reaches the work limit, keeps the "
                   "puzzles found so far, says why it stopped and exits with status 1.",
    .examples = "nonet generate -n 10 --level hard --symmetry rotate180\n"
                "nonet generate -n 5 --technique x-wing --practice\n"
                "nonet generate -n 100 --clues 30-34 --solutions --grades --format csv\n"
                "nonet generate -n 2 --rules killer --level medium\n"
                "nonet generate -n 4 --size 6 --rules jigsaw,thermo --level easy\n"
                "# A job that can be stopped and taken up again\n"
                "nonet generate -n 20 --clues 22 --seed 7 -o sparse.txt --resume\n",
    .options = {options, kind_options, target_options, request_options, column_options,
                json_options, thread_options, batch_options},
    .run = generate,
};
