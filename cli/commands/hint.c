/* nonet hint: the easiest next step, in stages, or the player's first mistake. */
#include "frame/puzzle.h"
#include "learn/ladder.h"
#include "learn/step_text.h"

typedef enum {
    STAGE_TECHNIQUE,
    STAGE_WHERE,
    STAGE_RESULT
} Stage;

/* The stages in order, by name and then by number. */
static const Value stage_value = {.placeholder = "STAGE",
                                  .words = WORDS("technique", "where", "result", "1", "2", "3")};

/* The position after the last step, as a line that hint reads. */
static char *next_position(const nonet_steps *steps)
{
    const nonet_step *step = nonet_steps_get(steps, nonet_steps_count(steps) - 1);
    nonet_puzzle *after = must(nonet_puzzle_copy(nonet_step_position(step)));
    nonet_step_apply(step, after);
    char *line = puzzle_position_line(after);
    nonet_puzzle_free(after);
    return line;
}

static void add_taken(Json json, const char *key, char *value)
{
    json_add_string(json, key, must(value));
    nonet_free(value);
}

/* An earlier stage leaves out whatever would give the result away. */
static void put_json(Job *job, Stage stage, const nonet_steps *steps)
{
    const nonet_step *step = nonet_steps_get(steps, 0);
    Json json;
    if (!step || stage == STAGE_RESULT) {
        text_take(job->out, nonet_steps_json(steps));
        json = json_resume(job->out);
    } else {
        json = json_begin(job->out);
        json_add_number(json, "version", job->variant ? 2 : 1);
        json_add_string(json, "kind", "hint");
        json_add_string(json, "status", "found");
    }
    if (!step)
        return;
    json_add_string(json, "technique", nonet_step_technique(step));
    if (stage >= STAGE_WHERE)
        add_taken(json, "where", nonet_step_text(step, NONET_TEXT_WHERE));
    if (stage == STAGE_RESULT)
        add_taken(json, "next", next_position(steps));
}

static void put_run(Job *job, const nonet_steps *steps)
{
    for (size_t i = 0; i < nonet_steps_count(steps); i++)
        put_step(job, i + 1, nonet_steps_get(steps, i));
    text_put(job->out, translated("Next position: "));
    text_take(job->out, next_position(steps));
}

/* Of the first step. */
static void put_stages(Job *job, Stage stage, const nonet_steps *steps)
{
    const nonet_step *step = nonet_steps_get(steps, 0);
    if (nonet_steps_count(steps) > 1)
        put_paragraph(job, 0, nonet_steps_message(steps));
    text_put(job->out, translated("Technique: "));
    text_take(job->out, nonet_step_text(step, NONET_TEXT_TITLE));
    text_put_char(job->out, '\n');
    put_paragraph(
        job, 2,
        translated(nonet_technique_info(nonet_step_technique(step), NONET_TECHNIQUE_SUMMARY)));
    if (stage >= STAGE_WHERE) {
        text_put(job->out, translated("Where: "));
        text_take(job->out, nonet_step_text(step, NONET_TEXT_WHERE));
        text_put_char(job->out, '\n');
    }
    if (stage == STAGE_RESULT) {
        text_put(job->out, translated("Result: "));
        put_headline(job->out, step);
        text_put_char(job->out, '\n');
        char *sentence = must(nonet_step_text(step, NONET_TEXT_SENTENCE));
        put_paragraph(job, 2, sentence);
        nonet_free(sentence);
        text_put(job->out, translated("Next position: "));
        text_take(job->out, next_position(steps));
    } else {
        PUT_FILLED(job->out, translated("For more: --stage {}"),
                   stage == STAGE_WHERE ? "result" : "where");
    }
}

/* A player without pencil marks is shown none, unless the step needs them. */
static void put_grid(Job *job, Stage stage, const nonet_step *step)
{
    bool places = false;
    for (int cell = 0; cell < NONET_MAX_CELLS && step; cell++)
        places |= nonet_step_places(step, cell) != 0;
    if (step && stage == STAGE_RESULT && (!places || nonet_puzzle_has_marks(job_puzzle(job))))
        text_take(job->out, nonet_step_grid(step, job->colour));
    else
        put_puzzle(job);
}

static Outcome answer(Job *job)
{
    Stage stage = *(const Stage *)job->context;
    nonet_steps *steps;
    nonet_status status = (option_given(job->call, "to-digit") ? nonet_hint_to_digit : nonet_hint)(
        job_puzzle(job), job->options, &steps);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    if (job->alone)
        put_grid(job, stage, nonet_steps_get(steps, 0));
    if (job->json)
        put_json(job, stage, steps);
    else if (nonet_steps_count(steps) > 1 && stage == STAGE_RESULT)
        put_run(job, steps);
    else if (nonet_steps_count(steps))
        put_stages(job, stage, steps);
    else
        text_put(job->out, nonet_steps_message(steps));
    Outcome outcome = outcome_of(steps);
    nonet_steps_free(steps);
    return outcome;
}

static Outcome run(const Call *call)
{
    Stage stage = option_choice(call, "stage", STAGE_RESULT) % (STAGE_RESULT + 1);
    return batch_run(call, &(Batch){.answer = answer,
                                    .context = &stage,
                                    .options = ladder_options(call),
                                    .blocks = true,
                                    .takes_variants = true});
}

static const Option options[] = {
    {"stage", &stage_value, "How much to reveal, by name or number (default result)", 0},
    {"to-digit", NULL, "Give the cheapest run of steps that ends in a digit", 0},
    {0}};

const Command hint_command = {
    .name = "hint",
    .summary = "Give the easiest next step, or find a mistake",
    .description =
        "Starts from the player's own digits and pencil marks. If a digit is wrong, or a true "
        "candidate has been removed, it names the first such mistake instead of reasoning from it. "
        "Among steps about as easy, it prefers one that leads to a digit. The last stage ends with "
        "the position after the hint, which hint reads in turn.\n"
        "\n"
        "An input may be a picture: a photo of a page, or a screenshot of another app.",
    .examples =
        "nonet hint --stage technique "
        "3..2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9..4\n"
        "# A + marks a digit that the player entered\n"
        "nonet hint "
        ":0000:x:3+5.2.61...8....9..6.1.9.....2.9.53.196.....855.36.2.7.....6.7.2..6....1...21.9.."
        "4::::\n"
        "# For a player who keeps no pencil marks\n"
        "nonet hint --to-digit saved-game.sdk\n",
    .options = {options, technique_options, notation_options, language_options, message_options,
                BATCH_OPTIONS},
    .run = run,
};
