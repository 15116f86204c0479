/* nonet check: whether the filled cells obey the rules. */
#include <stdio.h>
#include <stdlib.h>

#include "frame/clues.h"
#include "frame/grid.h"
#include "learn/language.h"

static const char *repeat_in(const char *house)
{
    return strcmp(house, "row") == 0      ? translated("{} in row {} at")
           : strcmp(house, "column") == 0 ? translated("{} in column {} at")
                                          : translated("{} in box {} at");
}

static void put_text(Job *job, int size, const nonet_clue *broken, size_t count)
{
    text_put(job->out, count ? translated("conflict") : translated("valid"));
    for (const nonet_clue *each = broken; each < broken + count; each++) {
        text_put(job->out, each == broken ? " " : "; ");
        if (!each->digit)
            PUT_FILLED(job->out, translated("with the {} at"),
                       strcmp(chosen_language(), "en") == 0 ? each->title : each->rule);
        else if (strcmp(each->rule, "region") == 0)
            PUT_FILLED(job->out, translated("{} in region {} at"), DECIMAL(each->digit),
                       DECIMAL(each->value));
        else
            PUT_FILLED(job->out, repeat_in(each->rule), DECIMAL(each->digit), DECIMAL(each->value));
        clue_put_cells(job->out, each, size);
    }
}

static void put_json(Job *job, int size, const nonet_clue *broken, size_t count)
{
    Json list = json_add_list(job_status(job, count ? "conflict" : "valid"), "conflicts");
    for (const nonet_clue *each = broken; each < broken + count; each++) {
        if (!each->digit) {
            clue_add(list, each, size);
            continue;
        }
        char house[DECIMAL_SIZE];
        snprintf(house, sizeof house, "%c%d", strcmp(each->rule, "region") == 0 ? 'b' : *each->rule,
                 each->value);
        Json conflict = json_add_object(list, NULL);
        json_add_number(conflict, "digit", (uint64_t)each->digit);
        json_add_string(conflict, "house", house);
        clue_add_cells(conflict, each, size);
    }
}

static void draw_conflicts(Job *job, const nonet_clue *broken, size_t count)
{
    bool in_conflict[NONET_MAX_CELLS] = {0};
    for (const nonet_clue *each = broken; each < broken + count; each++)
        for (int i = 0; i < each->cell_count; i++)
            in_conflict[each->cells[i]] = true;
    grid_draw(job->out, job_puzzle(job), NULL, in_conflict, job->colour);
}

static Outcome put_answer(Job *job, int size, const nonet_clue *broken, size_t count)
{
    if (job->alone)
        draw_conflicts(job, broken, count);
    (job->json ? put_json : put_text)(job, size, broken, count);
    return count ? OUTCOME_NEGATIVE : OUTCOME_POSITIVE;
}

static Outcome answer(Job *job)
{
    static const nonet_clue nothing;
    if (job->plain && job->cell_count == 81 && nonet_line_is_valid(job->cells))
        return put_answer(job, 9, &nothing, 0);
    size_t count;
    nonet_status status = nonet_check_rules(job_puzzle(job), NULL, 0, &count);
    if (status != NONET_OK)
        return job_fail_with(job, status);
    nonet_clue *broken = must(calloc(count + 1, sizeof *broken));
    nonet_check_rules(job_puzzle(job), broken, count, &count);
    Outcome outcome = put_answer(job, nonet_puzzle_size(job_puzzle(job)), broken, count);
    free(broken);
    return outcome;
}

static Outcome run(const Call *call)
{
    return batch_run(call, &(Batch){.answer = answer, .chunk_size = 512, .takes_variants = true});
}

const Command check_command = {
    .name = "check",
    .summary = "Say whether the filled cells obey the rules",
    .description = "Prints 'valid', or 'conflict' with each digit that is repeated in a row, "
                   "column or box, and each broken clue, with their cells. Only the filled cells "
                   "are judged, a player's "
                   "entries among them. Valid does not mean solvable: 'nonet solve' tells that.",
    .examples =
        "nonet check "
        "7.......1..9.5.....3....58.6..4..97.9......5..4...6...41..3........29..6..2..5...\n"
        "nonet check --json saved-game.sdk\n"
        "# Count the grids of a file that break a rule\n"
        "nonet check entries.txt | grep -c ^conflict\n",
    .options = {language_options, BATCH_OPTIONS},
    .run = run,
};
