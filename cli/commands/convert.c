/* nonet convert: the same puzzles in another format. */
#include <inttypes.h>
#include <stdatomic.h>

#include "frame/destination.h"

static const struct {
    unsigned flag;
    const char *complaint;
} losses[] = {
    {NONET_LOSES_NOTE, "cannot hold notes"},
    {NONET_LOSES_ENTRIES, "cannot hold a player's entries"},
    {NONET_LOSES_MARKS, "cannot hold the pencil marks"},
    {NONET_LOSES_GIVENS, "cannot tell givens from other solved cells and last candidates"},
    {NONET_LOSES_BASIS, "takes the pencil marks that define a Sukaku for a player's"},
    {NONET_LOSES_RULES, "cannot hold regions or clues, as fpuzzles-json can"},
};

enum {
    LOSS_COUNT = sizeof losses / sizeof *losses
};

typedef struct {
    const nonet_format *format;
    _Atomic uint64_t *affected; /* how many puzzles, for each kind of loss */
} Conversion;

static Outcome answer(Job *job)
{
    const Conversion *conversion = job->context;
    const char *name = conversion->format->name, *note = job->json ? "" : job->note;
    char *text;
    nonet_status status = nonet_puzzle_write(job_puzzle(job), name, note, &text);
    if (status == NONET_ERROR_UNSUPPORTED)
        return job_fail(job, "%s holds only classic 9x9 Sudoku; fpuzzles-json holds any", name);
    must_succeed(status);
    job_put(job, "text", text);
    nonet_free(text);
    unsigned lost = nonet_puzzle_losses(job_puzzle(job), name, note);
    job->keeps_puzzle = !(lost & ~(unsigned)NONET_LOSES_NOTE);
    for (int i = 0; i < LOSS_COUNT; i++)
        if (lost & losses[i].flag)
            conversion->affected[i]++;
    return OUTCOME_POSITIVE;
}

static void list_formats(const char *path, bool json)
{
    Text out = {0};
    const nonet_format *format;
    for (size_t i = 0; (format = nonet_format_at(i)); i++) {
        if (json) {
            Json row = json_begin(&out);
            json_add_string(row, "name", format->name);
            json_add_string(row, "summary", format->summary);
            json_add_bool(row, "writable", format->writable);
        } else {
            text_add(&out, "%-12s %s%s", format->name, format->summary,
                     format->writable ? "" : " (read only)");
        }
        text_put_char(&out, '\n');
    }
    output_save(path, out.chars, out.length);
    text_free(&out);
}

static Outcome run(const Call *call)
{
    bool json = option_given(call, "json");
    if (option_given(call, "list")) {
        destination_check(call);
        list_formats(option_text(call, "output", NULL), json);
        return OUTCOME_POSITIVE;
    }
    _Atomic uint64_t affected[LOSS_COUNT] = {0};
    const nonet_format *format = nonet_format_named(option_word(call, "to", "line"));
    Batch batch = {.context = &(Conversion){format, affected},
                   .answer = answer,
                   .chunk_size = 512,
                   .takes_variants = true};
    if (!json) {
        batch.header = format->header;
        batch.footer = format->footer;
        batch.blocks = format->multiline;
        batch.own_notes = true;
        batch.quiet_errors = *format->footer;
    }
    Outcome outcome = batch_run(call, &batch);
    for (int i = 0; i < LOSS_COUNT; i++)
        if (affected[i])
            report("%s %s (%" PRIu64 " puzzle%s)", format->name, losses[i].complaint,
                   (uint64_t)affected[i], affected[i] == 1 ? "" : "s");
    return outcome;
}

static const Option options[] = {
    {"to", &written_format_value, "The format to write (default line)", 0},
    {"list", NULL, "List the formats of --to and --from", 0},
    {0},
};

const Command convert_command = {
    .name = "convert",
    .summary = "Write puzzles in another program's format, or as links",
    .description =
        "Writes each puzzle in the format of --to, with as much of the player's entries, pencil "
        "marks and notes as that format holds. What it cannot hold is named on standard error.\n"
        "\n"
        "'line' is the givens or, where those are unknown, the cells with one candidate. 'hodoku' "
        "holds a whole game on one line, and 'fpuzzles-json' one of any size and rules. 'nonet "
        "convert --list' names the others.",
    .examples = "nonet convert collection.opensudoku\n"
                "nonet convert --to sudokuwiki saved-game.sdk\n"
                "nonet convert --to csv -o puzzles.csv puzzles.txt.gz\n"
                "# A spreadsheet took the puzzles for numbers, and dropped their leading zeros\n"
                "nonet convert --pad-zeros puzzles.csv\n",
    .options = {options, BATCH_OPTIONS},
    .run = run,
};
