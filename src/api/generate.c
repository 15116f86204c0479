#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/options.h"
#include "api/request_text.h"
#include "api/variant.h"
#include "generate/generator.h"
#include "generate/request.h"
#include "generate/variant/setter.h"
#include "research/hunt/hunt.h"
#include "search/search.h"

enum {
    MESSAGE_SIZE = 200
};

struct nonet_generator {
    uint64_t seed;
    Monitor monitor;
    Request request;
    bool started; /* the search is set up for the request as it stands */
    Generator search;
    char message[MESSAGE_SIZE];
};

nonet_generator *nonet_generator_new(uint64_t seed, const nonet_options *options)
{
    nonet_generator *generator = calloc(1, sizeof *generator);
    if (!generator)
        return NULL;
    generator->seed = seed;
    generator->request = request_anything();
    if (options)
        generator->monitor = *options_monitor(options);
    return generator;
}

static void stop(nonet_generator *generator)
{
    if (generator->started)
        judge_free(&generator->search.judge);
    generator->started = false;
}

void nonet_generator_free(nonet_generator *generator)
{
    if (generator)
        stop(generator);
    free(generator);
}

static nonet_status refuse(nonet_generator *generator, nonet_status status, const char *message)
{
    snprintf(generator->message, sizeof generator->message, "%s", message);
    return status;
}

nonet_status nonet_generator_set(nonet_generator *generator, const char *name, const char *value)
{
    Request changed = generator->request;
    const char *fault = request_read_kind(&changed, name, value);
    if (fault)
        return refuse(generator, NONET_ERROR_ARGUMENT, fault);
    stop(generator);
    generator->request = changed;
    return NONET_OK;
}

static nonet_status start(nonet_generator *generator)
{
    if (generator->started)
        return NONET_OK;
    if (!kind_is_classic(generator->request.kind))
        return refuse(generator, NONET_ERROR_UNSUPPORTED, "the request is not for classic 9x9");
    const char *obstacle = request_obstacle(&generator->request);
    if (obstacle)
        return refuse(generator, NONET_ERROR_ARGUMENT, obstacle);
    generator_start(&generator->search, &generator->request, generator->seed, &generator->monitor);
    generator->started = true;
    return NONET_OK;
}

static nonet_status give_up(nonet_generator *generator, nonet_status status)
{
    static const char *const failings[DEMANDS_MET] = {
        [DEMAND_ONE_SOLUTION] = "had several solutions",
        [DEMAND_CLUES] = "had another number of clues",
        [DEMAND_MINIMAL] = "had a clue to spare",
        [DEMAND_TECHNIQUE] = "did not need the technique",
        [DEMAND_SOLVABLE] = "needed a technique that is not allowed",
        [DEMAND_LEVEL] = "was too easy or too hard",
        [DEMAND_SCORE] = "had a score outside the range",
        [DEMAND_BXB] = "had a BxB outside the range",
        [DEMAND_SE] = "had an SE rating outside the range"};
    stop(generator);
    if (status != NONET_ERROR_LIMIT)
        return refuse(generator, status, nonet_status_message(status));
    snprintf(generator->message, sizeof generator->message,
             "the work limit of %" PRIu32 " tries was reached, and the nearest miss %s",
             generator->request.work_limit, failings[generator->search.nearest.demand]);
    return status;
}

nonet_status nonet_generate(nonet_generator *generator, uint64_t index, char cells[82],
                            char solution[82])
{
    nonet_status status = start(generator);
    if (status != NONET_OK)
        return status;
    Draft found;
    status = request_is_rare(&generator->request)
                 ? generator_hunt(&generator->search, index, &found)
                 : generator_find(&generator->search, index, &found);
    if (status != NONET_OK)
        return give_up(generator, status);
    line_of_givens(found.givens.digits, cells);
    if (solution)
        line_of_givens(found.solution.digits, solution);
    return NONET_OK;
}

static nonet_status make_classic(nonet_generator *generator, uint64_t index, nonet_puzzle **puzzle,
                                 char *solution)
{
    char cells[CELL_COUNT + 1];
    nonet_status status = nonet_generate(generator, index, cells, solution);
    return status == NONET_OK ? nonet_puzzle_parse(cells, CELL_COUNT, puzzle, NULL) : status;
}

static nonet_status make_variant(nonet_generator *generator, uint64_t index, nonet_puzzle **puzzle,
                                 char *solution)
{
    const Request *request = &generator->request;
    const char *obstacle = variant_obstacle(request);
    if (obstacle)
        return refuse(generator, NONET_ERROR_ARGUMENT, obstacle);
    Setter setter;
    nonet_status status =
        setter_find(&setter, request, generator->seed, index, &generator->monitor);
    if (status == NONET_OK) {
        memcpy(setter.variant.digits, setter.variant.givens, sizeof setter.variant.digits);
        *puzzle = puzzle_of_variant(&setter.variant);
        status = *puzzle ? NONET_OK : NONET_ERROR_MEMORY;
    }
    for (int cell = 0; status == NONET_OK && solution && cell < setter.variant.rules->cell_count;
         cell++) {
        solution[cell] = NONET_SYMBOLS[setter.sheet.solution[cell]];
        solution[cell + 1] = '\0';
    }
    if (status == NONET_ERROR_LIMIT)
        snprintf(generator->message, sizeof generator->message,
                 "the work limit of %" PRIu32 " tries was reached, and the last draft %s",
                 request->work_limit, setter.failing);
    else if (status == NONET_ERROR_ARGUMENT)
        refuse(generator, status, "no grid of that size obeys those rules");
    else if (status != NONET_OK)
        refuse(generator, status, nonet_status_message(status));
    setter_free(&setter);
    return status;
}

nonet_status nonet_generate_puzzle(nonet_generator *generator, uint64_t index,
                                   nonet_puzzle **puzzle, char *solution, size_t room)
{
    Kind kind = generator->request.kind;
    *puzzle = NULL;
    if (solution && room <= (size_t)kind.size * (size_t)kind.size)
        return refuse(generator, NONET_ERROR_ARGUMENT, "there is no room for the solution");
    return (kind_is_classic(kind) ? make_classic : make_variant)(generator, index, puzzle,
                                                                 solution);
}

const char *nonet_generator_message(const nonet_generator *generator)
{
    return generator->message;
}

nonet_status nonet_generator_advance(nonet_generator *generator, nonet_puzzle *puzzle)
{
    if (puzzle->variant)
        return refuse(generator, NONET_ERROR_UNSUPPORTED, "the puzzle is not classic");
    nonet_status status = start(generator);
    if (status != NONET_OK)
        return status;
    int8_t givens[CELL_COUNT];
    puzzle_givens(puzzle, givens);
    if (search_solve_givens(givens, NULL) != NONET_UNIQUE)
        return refuse(generator, NONET_ERROR_ARGUMENT, "the givens lack a unique solution");
    Position stall = judge_stall(&generator->search.judge, givens);
    status = judge_status(&generator->search.judge);
    if (status != NONET_OK)
        return give_up(generator, status);
    *puzzle = puzzle_from_position(&stall);
    return NONET_OK;
}
