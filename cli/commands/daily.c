/* nonet daily: a newspaper's puzzle for a date. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "frame/batch.h"
#include "frame/grid.h"
#include "frame/puzzle.h"
#include "generate/order.h"

enum {
    SECONDS_A_DAY = 24 * 60 * 60,
    LAST_DAY = 376199, /* 31 December 2999 */
    DATE_SIZE = 16
};

typedef struct {
    uint32_t first;
    int version;
} Feed;

static const char *date_of(uint32_t day, char date[DATE_SIZE])
{
    struct tm parts;
    strftime(date, DATE_SIZE, "%Y-%m-%d", gmtime_r(&(time_t){(time_t)day * SECONDS_A_DAY}, &parts));
    return date;
}

/* Takes 2027/1/5 too. A date that starts with anything but its year would be ambiguous. */
static uint32_t day_of(const Call *call, const char *typed)
{
    char year[5], month[3], day[3], rest;
    struct tm wanted = {0};
    if (strcmp(typed, "today") == 0)
        localtime_r(&(time_t){time(NULL)}, &wanted);
    else if (sscanf(typed, "%4[0-9]%*1[-/.]%2[0-9]%*1[-/.]%2[0-9] %c", year, month, day, &rest) ==
             3)
        wanted = (struct tm){
            .tm_year = atoi(year) - 1900, .tm_mon = atoi(month) - 1, .tm_mday = atoi(day)};

    /* timegm moves a day that does not exist into another month. */
    struct tm date = {
        .tm_year = wanted.tm_year, .tm_mon = wanted.tm_mon, .tm_mday = wanted.tm_mday};
    time_t days = timegm(&date) / SECONDS_A_DAY;
    if (days < 0 || days > LAST_DAY || date.tm_mon != wanted.tm_mon)
        usage_error(call, "'%s' is no date: write one from 1970 to 2999 as in 2027-01-31", typed);
    return (uint32_t)days;
}

static Outcome answer(Job *job)
{
    const Feed *feed = job->context;
    uint32_t day = feed->first + (uint32_t)job->index;
    char cells[82];
    nonet_status status =
        nonet_daily(day, option_text(job->call, "name", NULL), feed->version, job->options, cells);
    if (status != NONET_OK)
        return job_fail_with(job, status);

    if (job->alone)
        grid_draw_givens(job->out, cells, job->colour);
    OrderFormat format = job->json ? FORMAT_JSON : FORMAT_LINE;
    job_put(job, "puzzle", cells);
    if (job->json)
        json_add_number(json_resume(job->out), "version", (uint64_t)feed->version);

    /* Right after its puzzle, a solution is not taken for a note. */
    if (option_given(job->call, "solutions")) {
        nonet_answer solved;
        must_succeed(nonet_solve_line(cells, 81, NULL, NULL, &solved));
        put_column(job->out, format, "solution", solved.solution);
    }
    put_column(job->out, format, "date", date_of(day, (char[DATE_SIZE]){0}));
    if (option_given(job->call, "grades")) {
        nonet_puzzle *puzzle = puzzle_from_line(cells);
        status = put_grade_columns(job->out, format, puzzle, job->options);
        nonet_puzzle_free(puzzle);
    }
    return status == NONET_OK ? OUTCOME_POSITIVE : job_fail_with(job, status);
}

static Outcome run(const Call *call)
{
    size_t dates = call->operand_count;
    if (dates > 2)
        usage_error(call, "daily takes one date, or the first and the last of a range");
    Feed feed = {.first = day_of(call, dates ? call->operands[0] : "today"),
                 .version = (int)option_number(call, "daily-version", NONET_DAILY_VERSION, 1,
                                               NONET_DAILY_VERSION)};
    uint32_t last = dates == 2 ? day_of(call, call->operands[1]) : feed.first;
    if (last < feed.first)
        usage_error(call, "the range ends before it starts");
    return batch_run(call, &(Batch){.input = BATCH_INDICES,
                                    .index_count = last - feed.first + 1,
                                    .context = &feed,
                                    .answer = answer});
}

static const Option options[] = {
    {"name", VALUE("TEXT"), "Give the puzzles of your own feed, which has this name", 0},
    {"daily-version", VALUE("N"), "Give this version's puzzles, which never change (default 1)", 0},
    {"solutions", NULL, "Add each solution", 0},
    {"grades", NULL, "Add each level and score", 0},
    {0},
};

const Command daily_command = {
    .name = "daily",
    .summary = "Print the puzzle of a day, harder from Monday to Sunday",
    .operands = "[DATE [LAST]]",
    .operand_value = VALUE("DATE"),
    .description = "Prints a newspaper's puzzle and its date: today's, or those from DATE to LAST. "
                   "A date is written like 2027-01-31. The same date and name give the same puzzle "
                   "on every machine and in every release.",
    .examples = "nonet daily\n"
                "nonet daily 2027-01-04 2027-01-10 --name 'The Gazette' --grades\n",
    .options = {options, json_options, thread_options, batch_options},
    .run = run,
};
