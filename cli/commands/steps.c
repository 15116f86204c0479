/* nonet steps: everything that can be deduced at one position. */
#include "learn/ladder.h"
#include "learn/step_text.h"

static void put_list(Job *job, const nonet_steps *steps)
{
    put_puzzle(job);
    for (size_t i = 0; i < nonet_steps_count(steps); i++) {
        put_step(job, i + 1, nonet_steps_get(steps, i));
        nonet_finish finish = nonet_steps_finish(steps, i, NULL);
        if (finish != NONET_FINISH_NONE)
            text_add(job->out, "     %s\n",
                     finish == NONET_FINISH_SINGLES ? translated("(then singles to the end)")
                                                    : translated("(then basics to the end)"));
    }
    text_put(job->out, nonet_steps_message(steps));
    const char *id;
    for (size_t i = 0; (id = technique_for(job_puzzle(job), i)); i++) {
        if (!nonet_steps_cut_short(steps, id))
            continue;
        text_put_char(job->out, '\n');
        PUT_FILLED(job->out,
                   translated("The search for {} was cut short; --set effort=10 goes further."),
                   id);
    }
}

static Outcome answer(Job *job)
{
    nonet_steps *steps;
    nonet_status status = nonet_find_steps(job_puzzle(job), job->options, &steps);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    job->keeps_puzzle = true;
    if (job->json)
        text_take(job->out, nonet_steps_json(steps));
    else
        put_list(job, steps);

    /* That a technique does not apply is an answer like any other. */
    nonet_steps_state state = nonet_steps_result(steps);
    nonet_steps_free(steps);
    return state == NONET_STEPS_MISTAKE || state == NONET_STEPS_IMPROPER ? OUTCOME_NEGATIVE
                                                                         : OUTCOME_POSITIVE;
}

static Outcome run(const Call *call)
{
    nonet_options *options = ladder_options(call);
    nonet_options_set(options, "sort", option_word(call, "sort", "technique"));
    return batch_run(call, &(Batch){.answer = answer,
                                    .options = options,
                                    .chunk_size = 4,
                                    .blocks = true,
                                    .takes_variants = true});
}

static const Option options[] = {
    {"technique", &technique_list_value, "List the steps of these techniques", 't'},
    {"sort", ONE_OF("ORDER", "technique", "size", "progress"),
     "List by the ladder (the default), the smallest first, or those that lead furthest first", 0},
    {0}};

const Command steps_command = {
    .name = "steps",
    .summary = "List every step at a position",
    .description =
        "Each technique reports every deduction that it can make here, each with its simplest "
        "instance, even where an easier technique would do. Without --technique, those are the "
        "techniques of the default ladder apart from whips, braids and nets. A step is marked if "
        "singles, or basics, then finish the puzzle.",
    .examples =
        "nonet steps "
        "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4\n"
        "nonet steps --technique 'Finned Fish,xy-wing' position.txt\n"
        "# Is there a one-step solution?\n"
        "nonet steps --sort progress position.txt\n"
        "nonet steps --technique all --json position.txt | nonet verify\n",
    .options = {options, technique_options, notation_options, language_options, message_options,
                BATCH_OPTIONS},
    .run = run,
};
