#include "search/search.h"

#include "search/kernel.h"
#include "search/query.h"

static nonet_verdict solve_node(const Node *root, int8_t *solution)
{
    Reply reply;
    search_query(root, &(Query){.limit = 2}, &reply);
    if (solution && reply.found == 1)
        node_to_solution(&reply.solution, solution);
    return search_verdict(root, reply.found, reply.stopped);
}

nonet_verdict search_solve(const Digits allowed[CELL_COUNT], int8_t solution[CELL_COUNT])
{
    Node root;
    node_from_marks(&root, allowed);
    return solve_node(&root, solution);
}

nonet_verdict search_solve_givens(const int8_t givens[CELL_COUNT], int8_t solution[CELL_COUNT])
{
    Node root;
    node_from_givens(&root, givens);
    return solve_node(&root, solution);
}

bool search_any(const Digits allowed[CELL_COUNT], int8_t solution[CELL_COUNT])
{
    Node root;
    node_from_marks(&root, allowed);
    Reply reply;
    search_query(&root, &(Query){.limit = 1, .any = true}, &reply);
    if (solution && reply.found)
        node_to_solution(&reply.solution, solution);
    return reply.found > 0;
}

typedef struct {
    const int8_t *givens;
    size_t count, next;
    nonet_verdict *verdicts;
    int8_t *solutions;
} Many;

static bool start_puzzle(void *context, Job *job)
{
    Many *many = context;
    if (many->next == many->count)
        return false;
    job->tag = many->next++;
    job->limit = 2;
    job->shared = true;
    job->wants_solution = many->solutions;
    node_from_givens(&job->node, &many->givens[job->tag * CELL_COUNT]);
    return true;
}

static void finish_puzzle(void *context, const Job *job)
{
    Many *many = context;
    many->verdicts[job->tag] = search_verdict(&job->node, job->found, false);
    if (many->solutions && job->found == 1)
        node_to_solution(&job->node, &many->solutions[job->tag * CELL_COUNT]);
}

void search_solve_many(const int8_t *givens, size_t count, nonet_verdict *verdicts,
                       int8_t *solutions)
{
    Many many = {.givens = givens, .count = count};
    many.verdicts = verdicts;
    many.solutions = solutions;
    search_run_many(&(Client){.start = start_puzzle, .finish = finish_puzzle, .context = &many});
}
