/* nonet canon: the minlex form, and collections without isomorphic duplicates. */
#include "collection/seen.h"
#include "frame/batch.h"

static Outcome answer(Job *job)
{
    bool with_transform = option_given(job->call, "transform");
    char form[NONET_FORM_SIZE];
    char transform[NONET_TRANSFORM_SIZE];
    char *wanted = job->json || with_transform ? transform : NULL;
    uint32_t automorphisms;
    if (job->cell_count == 81)
        nonet_canon_line(job->cells, form, wanted, &automorphisms);
    else
        nonet_canon(job_puzzle(job), form, wanted, &automorphisms);
    if (option_given(job->call, "unique"))
        seen_put_key(job->memo, form);

    job->keeps_puzzle = true;
    job_put(job, "canon", form);
    if (job->json) {
        Json json = json_resume(job->out);
        json_add_string(json, "transform", transform);
        json_add_number(json, "automorphisms", automorphisms);
        return OUTCOME_POSITIVE;
    }
    if (with_transform)
        text_add(job->out, " %s", transform);
    if (option_given(job->call, "automorphisms"))
        text_add(job->out, " %u", (unsigned)automorphisms);
    return OUTCOME_POSITIVE;
}

static Collect keep_first(void *seen, const Collected *answer)
{
    return seen_add(seen, answer->memo) ? COLLECT_KEEP : COLLECT_DROP;
}

static Outcome run(const Call *call)
{
    Seen seen = {0};
    Outcome outcome =
        batch_run(call, &(Batch){.context = &seen,
                                 .answer = answer,
                                 .collect = option_given(call, "unique") ? keep_first : NULL,
                                 .chunk_size = 512});
    seen_free(&seen);
    return outcome;
}

static const Option options[] = {
    {"unique", NULL, "Leave out each puzzle that is isomorphic to an earlier one", 'u'},
    {"transform", NULL,
     "Add the transformation that leads to the form, as 'nonet shuffle' takes it", 0},
    {"automorphisms", NULL,
     "Add the number of ways to move the cells that give the same puzzle, its digits renamed", 0},
    {0},
};

const Command canon_command = {
    .name = "canon",
    .summary = "Print the minlex form, which isomorphic puzzles share",
    .description =
        "Of all the grids that come from reordering bands, stacks and the lines within them, "
        "transposing and renaming digits, prints the one that reads lowest, with blanks first. Any "
        "grid will do, whether or not it is valid. A player's entries play no part. A puzzle that "
        "its pencil marks define gets a form of 729 characters.",
    .examples =
        "nonet canon "
        "..3..1....71..823.....3.51..3....4..9.54.73.8..6....2..28.7.....576..84....1..7..\n"
        "# Merge two collections, without isomorphic duplicates\n"
        "nonet canon --unique old.txt new.txt -o all.txt\n",
    .options = {options, BATCH_OPTIONS},
    .run = run,
};
