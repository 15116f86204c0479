#include "solve/searcher.h"

#include <stdlib.h>

enum {
    CHUNK_SIZE = 512
};

const Option searcher_options[] = {
    {"max-guesses", VALUE("N"), "Answer 'gave-up' for a puzzle that takes more than N guesses", 0},
    {0},
};

static void *make_answers(const void *context)
{
    return must(malloc(CHUNK_SIZE * sizeof(nonet_answer)));
}

static void search_chunk(const Chunk *chunk)
{
    const Searcher *searcher = chunk->context;
    nonet_solve_lines(chunk->cells, chunk->cell_counts, chunk->count, &searcher->limits,
                      searcher->options, chunk->state);
}

Batch searcher_batch(Outcome (*answer)(Job *job))
{
    return (Batch){.answer = answer,
                   .prepare = search_chunk,
                   .chunk_size = CHUNK_SIZE,
                   .start_thread = make_answers,
                   .end_thread = free};
}

Outcome searcher_run(const Call *call, uint64_t limit, Batch batch)
{
    uint64_t guesses = option_number(call, "max-guesses", 0, 1, UINT64_MAX);
    Searcher searcher = {{limit, guesses}, batch_library_options()};
    batch.context = &searcher;
    Outcome outcome = batch_run(call, &batch);
    nonet_options_free(searcher.options);
    return outcome;
}

void searcher_put_status(Buffer *out, nonet_verdict verdict)
{
    buffer_put(out, "{\"status\":\"");
    buffer_put(out, nonet_verdict_name(verdict));
    buffer_put_char(out, '"');
}
