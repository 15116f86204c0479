#include "regress/mining.h"

#include <inttypes.h>

#include "frame/batch.h"
#include "frame/puzzle.h"
#include "generate/order.h"
#include "learn/ladder.h"

enum {
    DEFAULT_COUNT = 20,
    MAX_COUNT = 100000,
    DEFAULT_LIMIT = 100000,
    ABSENT_COUNT = 2,
    EASIER_LEVELS = 7, /* one for each level by which the easiest step can be the easier */
    CHOICE_FACTOR = 5  /* with this many times the cases wanted in hand, the best of them will do */
};

const Option mining_options[] = {
    {"mine", &technique_value,
     "Write new cases of this technique, from the puzzles of INPUT or else from random ones", 0},
    {"beyond", &technique_list_value, "Mine only deductions that these techniques miss", 0},
    {"count", VALUE("N"), "Mine this many cases (default 20), and two where it must not be found",
     'n'},
    {"limit", VALUE("N"), "Give up mining after this many puzzles (default 100000)", 0},
    {"seed", VALUE("N"), "Make the random puzzles from this seed", 0},
    {0},
};

typedef struct {
    nonet_miner *miner;
    bool generating;
    uint64_t seed, wanted, limit;

    uint64_t puzzles, found, written, absent_count;
    Text held_back[EASIER_LEVELS]; /* cases at which an easier step applies too */
    Text absent;
} Mining;

static void *start_thread(const Job *job)
{
    const Mining *mining = job->context;
    return mining->generating ? must(nonet_generator_new(mining->seed, NULL)) : NULL;
}

/* With no request to meet, only a lack of memory can stop the generator. */
static nonet_puzzle *random_puzzle(const Job *job)
{
    char cells[82];
    must_succeed(nonet_generate(job->state, job->index, cells, NULL));
    return puzzle_from_line(cells);
}

/* The memo is by how many levels another step is easier, in one byte, and then both lines, each
 * terminated and perhaps empty. */
static Outcome mine(Job *job)
{
    const Mining *mining = job->context;
    nonet_puzzle *made = mining->generating ? random_puzzle(job) : NULL;
    char *lines[2];
    int easier_by;
    nonet_status status = nonet_mine(mining->miner, made ? made : job_puzzle(job), job->options,
                                     &lines[0], &lines[1], &easier_by);
    nonet_puzzle_free(made);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    text_put_char(job->memo, (char)(easier_by < EASIER_LEVELS ? easier_by : EASIER_LEVELS - 1));
    for (int i = 0; i < 2; i++) {
        text_put(job->memo, lines[i] ? lines[i] : "");
        text_put_char(job->memo, '\0');
        nonet_free(lines[i]);
    }
    return OUTCOME_POSITIVE;
}

static bool has_enough(const Mining *mining)
{
    return mining->written == mining->wanted || mining->found == CHOICE_FACTOR * mining->wanted;
}

static Collect choose(void *context, const Collected *answer)
{
    Mining *mining = context;
    int easier_by = (unsigned char)answer->memo[0];
    const char *present = answer->memo + 1, *absent = present + strlen(present) + 1;
    if (*present && !has_enough(mining)) {
        text_add(easier_by ? &mining->held_back[easier_by] : answer->out, "%s\n", present);
        mining->written += !easier_by;
        mining->found++;
    } else if (*absent && mining->absent_count < ABSENT_COUNT) {
        text_add(&mining->absent, "%s\n", absent);
        mining->absent_count++;
    }
    bool done = has_enough(mining) && mining->absent_count == ABSENT_COUNT;
    return ++mining->puzzles == mining->limit || done ? COLLECT_DROP_AND_STOP : COLLECT_DROP;
}

static Outcome finish(void *context, Text *out)
{
    Mining *mining = context;
    for (int easier_by = 0; easier_by < EASIER_LEVELS; easier_by++) {
        const char *line = text_string(&mining->held_back[easier_by]);
        for (; *line && mining->written < mining->wanted; mining->written++) {
            size_t length = strcspn(line, "\n") + 1;
            text_append(out, line, length);
            line += length;
        }
        text_free(&mining->held_back[easier_by]);
    }
    text_put(out, text_string(&mining->absent));
    text_free(&mining->absent);
    if (mining->written == mining->wanted)
        return OUTCOME_POSITIVE;
    report("found %" PRIu64 " of %" PRIu64 " cases in %" PRIu64 " puzzles: %s", mining->written,
           mining->wanted, mining->puzzles,
           mining->puzzles == mining->limit ? "that is the limit, which --limit raises"
                                            : "the input has no more");
    return OUTCOME_NEGATIVE;
}

static nonet_miner *miner_of(const Call *call)
{
    const char *technique = option_text(call, "mine", "");
    Text beyond = option_techniques(call, "beyond");
    nonet_miner *miner;
    nonet_status status = nonet_miner_new(technique, beyond.chars, &miner);
    text_free(&beyond);
    if (status == NONET_ERROR_ARGUMENT)
        usage_error(
            call, "--mine takes exactly one technique, and '%s' is not one; see 'nonet techniques'",
            technique);
    return must(miner);
}

Outcome mining_run(const Call *call)
{
    Mining mining = {.generating = call->operand_count == 0,
                     .wanted = option_number(call, "count", DEFAULT_COUNT, 1, MAX_COUNT),
                     .limit = option_number(call, "limit", DEFAULT_LIMIT, 1, UINT64_MAX)};
    mining.miner = miner_of(call);
    mining.seed = mining.generating ? option_seed(call) : 0;
    Outcome outcome =
        batch_run(call, &(Batch){.input = mining.generating ? BATCH_INDICES : BATCH_PUZZLES,
                                 .index_count = mining.limit,
                                 .context = &mining,
                                 .answer = mine,
                                 .start_thread = start_thread,
                                 .end_thread = end_generator_thread,
                                 .collect = choose,
                                 .finish = finish,
                                 .quiet_errors = true});
    nonet_miner_free(mining.miner);
    return outcome;
}
