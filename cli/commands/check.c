/* nonet check: whether the filled cells obey the rules. */
#include "frame/grid.h"
#include "learn/language.h"

static const char *repeat_in(char kind)
{
    return kind == 'r'   ? translated("{} in row {} at")
           : kind == 'c' ? translated("{} in column {} at")
                         : translated("{} in box {} at");
}

static void put_text(Job *job, const nonet_conflict *conflicts, size_t count)
{
    text_put(job->out, count ? translated("conflict") : translated("valid"));
    for (const nonet_conflict *each = conflicts; each < conflicts + count; each++) {
        text_put(job->out, each == conflicts ? " " : "; ");
        PUT_FILLED(job->out, repeat_in(each->house[0]), DECIMAL(each->digit), each->house + 1);
        for (int i = 0; i < each->cell_count; i++)
            text_add(job->out, " r%dc%d", each->cells[i] / 9 + 1, each->cells[i] % 9 + 1);
    }
}

static void put_json(Job *job, const nonet_conflict *conflicts, size_t count)
{
    Json list = json_add_list(job_status(job, count ? "conflict" : "valid"), "conflicts");
    for (const nonet_conflict *each = conflicts; each < conflicts + count; each++) {
        Json conflict = json_add_object(list, NULL);
        json_add_number(conflict, "digit", (uint64_t)each->digit);
        json_add_string(conflict, "house", each->house);
        Json cells = json_add_list(conflict, "cells");
        for (const int *cell = each->cells; cell < each->cells + each->cell_count; cell++) {
            char name[] = {'r', (char)('1' + *cell / 9), 'c', (char)('1' + *cell % 9), '\0'};
            json_add_string(cells, NULL, name);
        }
    }
}

static void draw_conflicts(Job *job, const nonet_conflict *conflicts, size_t count)
{
    bool in_conflict[81] = {0};
    for (const nonet_conflict *each = conflicts; each < conflicts + count; each++)
        for (int i = 0; i < each->cell_count; i++)
            in_conflict[each->cells[i]] = true;
    grid_draw(job->out, job_puzzle(job), NULL, in_conflict, job->colour);
}

static Outcome answer(Job *job)
{
    nonet_conflict conflicts[NONET_MAX_CONFLICTS];
    bool plainly_valid = job->plain && job->cell_count == 81 && nonet_line_is_valid(job->cells);
    size_t count = plainly_valid ? 0 : nonet_check(job_puzzle(job), conflicts, NONET_MAX_CONFLICTS);
    if (job->alone)
        draw_conflicts(job, conflicts, count);
    (job->json ? put_json : put_text)(job, conflicts, count);
    return count ? OUTCOME_NEGATIVE : OUTCOME_POSITIVE;
}

static Outcome run(const Call *call)
{
    return batch_run(call, &(Batch){.answer = answer, .chunk_size = 512});
}

const Command check_command = {
    .name = "check",
    .group = GROUP_SOLVE,
    .order = 10,
    .summary = "Say whether the filled cells obey the rules",
    .description = "Prints 'valid', or 'conflict' with each digit that is repeated in a row, "
                   "column or box, and its cells. Only the filled cells are judged, a player's "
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
