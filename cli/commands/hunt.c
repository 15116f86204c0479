/* nonet hunt: a search from neighbour to neighbour, toward a goal. Each round is one record of a
 * batch and its log is the memo, so that the batch's journal is all that a resumed hunt needs. */
#include <inttypes.h>

#include "frame/share.h"
#include "generate/order.h"
#include "grade/serate.h"

static const uint64_t ENDLESS = UINT64_C(1) << 62;

typedef struct {
    nonet_hunt *hunt;
    uint64_t wanted, printed, rounds;
    bool json;
    bool replaying; /* until this run's first round */
    nonet_find best;
} Run;

static void put_text(Text *out, const nonet_find *find)
{
    text_add(out, "%s\tclues=%d", find->cells, find->clues);
    char room[3][LABEL_SIZE];
    if (find->er >= 0)
        text_add(out, " SE=%s/%s/%s", serate_decimal(find->er, room[0]),
                 serate_decimal(find->ep, room[1]), serate_decimal(find->ed, room[2]));
    if (find->bxb >= 0)
        text_add(out, " BxB=%d", find->bxb);
}

static void put_json(Text *out, const nonet_find *find)
{
    Json answer = json_begin(out);
    json_add_string(answer, "puzzle", find->cells);
    json_add_number(answer, "clues", (uint64_t)find->clues);
    if (find->er >= 0)
        serate_add_json(answer, find->er, find->ep, find->ed);
    if (find->bxb >= 0)
        json_add_number(json_add_object(answer, "bxb"), "p", (uint64_t)find->bxb);
}

static Outcome run_round(Job *job)
{
    Run *run = (Run *)job->context; /* the rounds come in turn */
    run->replaying = false;
    nonet_status status = nonet_hunt_round(run->hunt);
    if (status == NONET_CANCELLED)
        return job_fail_with(job, status);
    if (status == NONET_ERROR_MEMORY)
        must_succeed(status);
    if (status != NONET_OK)
        fail("%s", nonet_hunt_message(run->hunt));
    text_append(job->memo, nonet_hunt_log(run->hunt), strlen(nonet_hunt_log(run->hunt)) + 1);
    return OUTCOME_POSITIVE;
}

static void report_best(Run *run, uint64_t round)
{
    const nonet_find *best = nonet_hunt_best(run->hunt);
    if (!best || strcmp(best->cells, run->best.cells) == 0)
        return;
    run->best = *best;
    Text line = {0};
    put_text(&line, best);
    if (!run->replaying)
        report("best after round %" PRIu64 ": %s", round, line.chars);
    text_free(&line);
}

static Collect print_finds(void *context, const Collected *round)
{
    Run *run = context;
    if (run->replaying && nonet_hunt_replay(run->hunt, round->memo) != NONET_OK)
        fail("cannot resume: %s", nonet_hunt_message(run->hunt));
    report_best(run, ++run->rounds);
    const nonet_find *find;
    for (size_t i = 0; run->printed < run->wanted && (find = nonet_hunt_find(run->hunt, i)); i++) {
        (run->json ? put_json : put_text)(round->out, find);
        text_put_char(round->out, '\n');
        run->printed++;
    }
    return run->printed == run->wanted ? COLLECT_DROP_AND_STOP : COLLECT_KEEP;
}

static Outcome report_shortfall(void *context, Text *out)
{
    const Run *run = context;
    if (run->printed && (run->printed == run->wanted || run->wanted == ENDLESS))
        return OUTCOME_POSITIVE;
    report("stopped after %" PRIu64 " round%s, with %" PRIu64 " found", run->rounds,
           run->rounds == 1 ? "" : "s", run->printed);
    return OUTCOME_NEGATIVE;
}

static const char *set_hunt(void *hunt, const char *name, const char *value)
{
    return nonet_hunt_set(hunt, name, value) == NONET_OK ? NULL : nonet_hunt_message(hunt);
}

static const Option options[] = {
    {"goal", ONE_OF("GOAL", "fewer-clues", "more-clues", "se", "bxb"),
     "Climb this way, and print only the puzzles that beat all before them", 0},
    {"start", &file_value,
     "Start from these puzzles, and never print them (default random ones); it may be repeated", 0},
    {"count", VALUE("N"), "Stop after this many finds", 'n'},
    {"rounds", VALUE("N"), "Stop after this many rounds, which shards divide among them", 0},
    {"seed", VALUE("N"), "Take the same course as an earlier run", 0},
    {0},
};

static nonet_hunt *new_hunt(const Call *call, const char *pattern, uint64_t seed,
                            const nonet_options *library_options)
{
    nonet_hunt *hunt = must(nonet_hunt_new(seed, library_options));
    if (option_given(call, "goal"))
        must_succeed(nonet_hunt_set(hunt, "goal", option_word(call, "goal", "")));
    order_apply(call, target_options, pattern, set_hunt, hunt);
    return hunt;
}

typedef struct {
    nonet_hunt *hunt;
    Share share;
    uint64_t met;
} Adding;

static Outcome add_one(Job *job)
{
    Adding *adding = (Adding *)job->context; /* the puzzles come in turn */
    if (adding->met++ % adding->share.shard_count == adding->share.shard &&
        nonet_hunt_add(adding->hunt, job_puzzle(job)) != NONET_OK)
        return job_fail(job, "%s", nonet_hunt_message(adding->hunt));
    return OUTCOME_POSITIVE;
}

/* Adds this shard's share of the puzzles of --start, and ends the program if any is unfit. Each is
 * read as the one operand of a call with no options, which has no output and no shard. */
static void add_starts(const Call *call, nonet_hunt *hunt)
{
    Adding adding = {hunt, share_of(call), 0};
    Batch batch = {.context = &adding, .answer = add_one, .in_turn = true, .quiet_errors = true};
    const char *input;
    for (size_t i = 0; (input = option_repeat(call, "start", i)); i++) {
        Call reading = {.command = call->command, .operands = &input, .operand_count = 1};
        if (batch_run(&reading, &batch) != OUTCOME_POSITIVE)
            ending_quit();
    }
}

static bool cancel(void *context, uint64_t work_done)
{
    return false;
}

/* A round that is cancelled at once still says what is wrong with the settings. */
static void check_settings(const Call *call, const char *pattern)
{
    nonet_options *cancelling = must(nonet_options_new());
    nonet_options_set_progress(cancelling, cancel, NULL);
    nonet_hunt *hunt = new_hunt(call, pattern, 0, cancelling);
    if (nonet_hunt_round(hunt) == NONET_ERROR_ARGUMENT)
        usage_error(call, "%s", nonet_hunt_message(hunt));
    nonet_hunt_free(hunt);
    nonet_options_free(cancelling);
}

static Outcome hunt(const Call *call)
{
    Run run = {.wanted = option_number(call, "count", ENDLESS, 1, ENDLESS),
               .json = option_given(call, "json"),
               .replaying = true};
    uint64_t rounds = option_number(call, "rounds", ENDLESS, 1, ENDLESS);
    if (option_given(call, "output") && !option_given(call, "resume") && rounds == ENDLESS &&
        run.wanted == ENDLESS)
        usage_error(
            call,
            "a hunt without -n or --rounds never ends, so -o needs --resume to keep its finds");
    if (option_given(call, "lines"))
        usage_error(call, "a hunt has rounds, and no lines: use --rounds or --shard");
    Text pattern = order_pattern(call);
    check_settings(call, pattern.chars);

    /* Each shard is a hunt of its own. */
    uint64_t seed = option_seed(call) + (share_of(call).shard << 40);
    nonet_options *library_options = batch_library_options();
    run.hunt = new_hunt(call, pattern.chars, seed, library_options);
    add_starts(call, run.hunt);
    Outcome outcome = batch_run(call, &(Batch){.input = BATCH_INDICES,
                                               .index_count = rounds,
                                               .context = &run,
                                               .options = library_options,
                                               .answer = run_round,
                                               .chunk_size = 1,
                                               .in_turn = true,
                                               .collect = print_finds,
                                               .finish = report_shortfall});
    nonet_hunt_free(run.hunt);
    text_free(&pattern);
    return outcome;
}

const Command hunt_command = {
    .name = "hunt",
    .summary = "Search from neighbour to neighbour for rare puzzles",
    .operands = "",
    .description =
        "Keeps a pool of puzzles, and grows it by the neighbours of the best. Give it a goal, a "
        "target such as --clues -18, or both. It prints each minimal puzzle that meets the target, "
        "no two of them isomorphic, and reports its best so far on standard error. It runs until "
        "it is stopped, or until -n or --rounds is reached. Each shard is a hunt of its own, so "
        "merge their finds with 'canon --unique'. A hunt has rounds and no lines, so it refuses "
        "--lines.",
    .examples = "nonet hunt --goal fewer-clues --rounds 5\n"
                "nonet hunt --se 8.5- --pearl -n 2\n"
                "# A hunt that can be stopped and taken up again\n"
                "nonet hunt --clues -21 -n 50 --seed 7 -o finds.txt --resume\n",
    .options = {options, target_options, json_options, thread_options, batch_options},
    .run = hunt,
};
