#include "api/options.h"
#include "grid/puzzle.h"
#include "search/count.h"
#include "search/kernel.h"

static Query make_query(const nonet_limits *limits, const nonet_options *options,
                        uint64_t default_limit)
{
    return (Query){.limit = limits && limits->solutions ? limits->solutions : default_limit,
                   .guess_limit = limits ? limits->guesses : 0,
                   .monitor = options_monitor(options)};
}

static void set_answer(nonet_answer *answer, nonet_verdict verdict, uint64_t count)
{
    answer->count = count;
    answer->verdict = verdict;
    answer->unreadable = false;
    answer->solution[0] = '\0';
}

static void add_solution(nonet_answer *answer, const BatchKernel *kernel, const Node *solution)
{
    if (answer->verdict == NONET_UNIQUE || answer->verdict == NONET_SOLVABLE)
        kernel->write_solution(solution, answer->solution);
}

static nonet_status refuse_line(nonet_answer *answer)
{
    set_answer(answer, NONET_GAVE_UP, 0);
    answer->unreadable = true;
    return NONET_ERROR_INPUT;
}

static nonet_status answer_query(const Node *root, const Query *query, nonet_answer *answer)
{
    Reply reply;
    search_count(root, query, &reply);
    nonet_verdict verdict =
        reply.status == NONET_OK ? search_verdict(root, reply.found, reply.stopped) : NONET_GAVE_UP;
    set_answer(answer, verdict, reply.found);
    add_solution(answer, search_kernel_128.batches, &reply.solution);
    return reply.status == NONET_CANCELLED ? NONET_CANCELLED : NONET_OK;
}

static nonet_status answer_puzzle(const Puzzle *puzzle, const Query *query, nonet_answer *answer)
{
    if (puzzle->variant) {
        set_answer(answer, NONET_GAVE_UP, 0);
        return NONET_ERROR_UNSUPPORTED;
    }
    Node root;
    node_from_marks(&root, puzzle->allowed);
    return answer_query(&root, query, answer);
}

nonet_status nonet_solve(const nonet_puzzle *puzzle, const nonet_limits *limits,
                         const nonet_options *options, nonet_answer *answer)
{
    Query query = make_query(limits, options, 2);
    return answer_puzzle(puzzle, &query, answer);
}

nonet_status nonet_solve_line(const char *line, size_t length, const nonet_limits *limits,
                              const nonet_options *options, nonet_answer *answer)
{
    Node root;
    if (!search_kernel_128.batches->read_line(line, length, &root))
        return refuse_line(answer);
    Query query = make_query(limits, options, 2);
    return answer_query(&root, &query, answer);
}

typedef struct {
    nonet_solution_fn each;
    void *context;
} Listener;

static bool hand_over(void *context, const Node *solution)
{
    const Listener *listener = context;
    char line[CELL_COUNT + 1];
    search_kernel_128.batches->write_solution(solution, line);
    return listener->each(listener->context, line);
}

nonet_status nonet_list_solutions(const nonet_puzzle *puzzle, const nonet_limits *limits,
                                  const nonet_options *options, nonet_solution_fn each,
                                  void *context, nonet_answer *answer)
{
    Listener listener = {each, context};
    Query query = make_query(limits, options, UINT64_MAX);
    query.each = hand_over;
    query.context = &listener;
    return answer_puzzle(puzzle, &query, answer);
}

typedef struct {
    const BatchKernel *kernel;
    const char *const *lines;
    const size_t *lengths;
    size_t count, next;
    uint64_t limit;
    bool cuts_short; /* the caller's limit is higher */
    nonet_answer *answers;
} Batch;

static bool start_line(void *context, Job *job)
{
    Batch *batch = context;
    while (batch->next < batch->count) {
        job->tag = batch->next++;
        if (batch->kernel->read_line(batch->lines[job->tag], batch->lengths[job->tag],
                                     &job->node)) {
            job->limit = batch->limit;
            job->shared = batch->limit > 1;
            job->wants_solution = true;
            return true;
        }
    }
    return false;
}

static void finish_line(void *context, const Job *job)
{
    const Batch *batch = context;
    bool stopped = job->found == job->limit;
    if (stopped && batch->cuts_short)
        return;
    nonet_verdict verdict = search_verdict(&job->node, job->found, stopped);
    set_answer(&batch->answers[job->tag], verdict, job->found);
    add_solution(&batch->answers[job->tag], batch->kernel, &job->node);
}

/* Answers one line at a time, with all the lanes on each: whichever the batch has left open. */
static nonet_status solve_in_turn(const Batch *batch, const Query *query)
{
    nonet_status status = NONET_OK;
    for (size_t index = 0; index < batch->count; index++) {
        nonet_answer *answer = &batch->answers[index];
        if (answer->verdict != NONET_GAVE_UP)
            continue;
        Node root;
        if (!batch->kernel->read_line(batch->lines[index], batch->lengths[index], &root))
            status = refuse_line(answer);
        else if (answer_query(&root, query, answer) == NONET_CANCELLED)
            return NONET_CANCELLED;
    }
    return status;
}

nonet_status nonet_solve_lines(const char *const lines[], const size_t lengths[], size_t count,
                               const nonet_limits *limits, const nonet_options *options,
                               nonet_answer answers[])
{
    Query query = make_query(limits, options, 2);
    const Kernel *kernel = search_kernel();
    Batch batch = {kernel->batches,   lines, lengths, count, .limit = search_visit_limit(&query),
                   .answers = answers};
    batch.cuts_short = batch.limit < query.limit;
    for (size_t index = 0; index < count; index++)
        set_answer(&answers[index], NONET_GAVE_UP, 0);

    /* How many guesses a puzzle takes in a batch depends on when its neighbours come to help, so a
     * limit on guesses rules that out. */
    if (count > 1 && !query.guess_limit) {
        Client client = {.start = start_line,
                         .finish = finish_line,
                         .context = &batch,
                         .monitor = query.monitor};
        bool any_order = batch.limit > 1 && count >= MANY_JOBS;
        if ((any_order ? search_run_many : kernel->run)(&client) == NONET_CANCELLED)
            return NONET_CANCELLED;
    }
    return solve_in_turn(&batch, &query);
}
