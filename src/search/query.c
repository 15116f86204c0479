#include "search/query.h"

#include "search/kernel.h"

typedef struct {
    const Node *root;
    const Query *query;
    Reply *reply;
    uint64_t limit;
    bool shared, started;
} Run;

static bool start(void *context, Job *job)
{
    Run *run = context;
    if (run->started)
        return false;
    run->started = true;
    *job = (Job){.node = *run->root, .limit = run->limit, .shared = run->shared};
    return true;
}

static bool take_solution(void *context, const Job *job, const Node *solution)
{
    Run *run = context;
    Reply *reply = run->reply;
    if (!reply->found++)
        reply->solution = *solution;
    reply->stopped = run->query->each && !run->query->each(run->query->context, solution);
    return !reply->stopped;
}

/* Whether it matters which solution the search comes to first. */
static bool needs_first(const Query *query, uint64_t limit)
{
    return limit == 1 && !query->any && !query->each;
}

static void run_lanes(const Kernel *kernel, const Node *root, const Query *query, uint64_t limit,
                      Reply *reply)
{
    Run run = {.root = root, .query = query, .reply = reply, .limit = limit};
    run.shared = !needs_first(query, limit);
    reply->found = 0;
    reply->status = kernel->run(&(Client){.start = start,
                                          .solution = take_solution,
                                          .context = &run,
                                          .monitor = query->monitor,
                                          .guess_limit = query->guess_limit});
}

void search_query(const Node *root, const Query *query, Reply *reply)
{
    const Kernel *kernel = search_kernel();
    Node settled = *root;
    Outlook outlook = kernel->settle(&settled);
    reply->status = NONET_OK;
    reply->found = 0;
    reply->stopped = false;

    if (outlook == OUTLOOK_SOLVED) {
        reply->found = 1;
        reply->solution = settled;
        if (query->each)
            query->each(query->context, &settled);
    } else if (outlook == OUTLOOK_OPEN && !needs_first(query, query->limit)) {
        run_lanes(kernel, &settled, query, query->limit, reply);
    } else if (outlook == OUTLOOK_OPEN) {
        /* The first solution is the one that a lone lane finds. But all the lanes together prove a
         * solution to be the only one sooner than that. */
        run_lanes(kernel, &settled, query, 2, reply);
        if (reply->found > 1)
            run_lanes(kernel, root, query, 1, reply);
    }
    reply->stopped |= reply->found == query->limit;
}

static bool has_conflict(const Node *node)
{
    for (House house = 0; house < HOUSE_COUNT; house++) {
        unsigned placed = 0;
        for (int i = 0; i < 9; i++) {
            unsigned digits = node->cells[house_cell(house, i)];
            if (bits_count(digits) != 1)
                continue;
            if (placed & digits)
                return true;
            placed |= digits;
        }
    }
    return false;
}

nonet_verdict search_verdict(const Node *root, uint64_t found, bool stopped)
{
    if (!found)
        return has_conflict(root) ? NONET_CONFLICT : NONET_NONE;
    if (found > 1)
        return NONET_MULTIPLE;
    return stopped ? NONET_SOLVABLE : NONET_UNIQUE;
}
