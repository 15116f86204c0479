/* Fills a shelf from lists and requests. */
#include "print/book.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/param.h>
#include <unistd.h>

#include "collection/seen.h"
#include "frame/batch.h"
#include "generate/order.h"
#include "print/appraisal.h"
#include "print/request.h"

enum {
    MOST_REPEATS = 3000 /* in a row; enough to find the last of the 288 solutions of 4x4 */
};

typedef struct {
    Shelf *shelf;
    const Plan *plan;
    Type *type;
    Seen solutions;
    bool refused;

    /* The list or the request that is being read. */
    const PlanLine *line;
    int chapter;
    uint64_t seed, first_index;
    size_t repeats;
} Gathering;

static void add_statement(Chapter *chapter, const Entry *entry, int clue, const char *text)
{
    Statement *each = (Statement *)chapter->statements.chars;
    for (size_t i = 0; i < chapter->statements.length / sizeof *each; i++) {
        if (strcmp(each[i].text, text) == 0) {
            each[i].uses++;
            return;
        }
    }
    text_append(&chapter->statements, &(Statement){must(strdup(text)), *entry, clue, 1},
                sizeof *each);
}

static const char *after(const char *text)
{
    return text + strlen(text) + 1;
}

static void shelve(Gathering *gathering, const Appraisal *appraisal, const char *texts)
{
    Shelf *shelf = gathering->shelf;
    Chapter *chapter = &shelf->chapters[gathering->chapter];
    const Entry *entry = shelf_add(shelf, appraisal->entry, texts);
    chapter->breadth = MAX(chapter->breadth, appraisal->breadth);
    chapter->has_notes |= entry->shows_note;
    chapter->size = MAX(chapter->size, entry->size);
    for (int i = 0; i < MOST_TECHNIQUES; i++) {
        if (appraisal->needs[i] && !shelf->needs[i])
            shelf->first_to_need[i] = *entry;
        shelf->needs[i] |= appraisal->needs[i];
    }
    for (char *text = (char *)texts + entry->length; *text; text += strlen(text) + 1) {
        int clue = (int)strtol(text, &text, 10);
        add_statement(chapter, entry, clue, text + 1);
    }
}

/* A described book must be as described. Any other can do without a note. */
static bool can_show_note(Gathering *gathering, const char *place, const char *note)
{
    const Plan *plan = gathering->plan;
    if (!*note || !gathering->type || !plan_says_yes(plan, gathering->chapter, KEY_NOTES, true))
        return false;
    Text fault = {0};
    if (type_can_set(gathering->type, note, &fault))
        return true;
    console_print("%s: the note cannot be printed: %s\n", place, text_string(&fault));
    gathering->refused |= plan->path != NULL;
    text_free(&fault);
    return false;
}

/* A memo is the puzzle's place in its list, and then what `appraise` writes. */
static Collect collect(void *context, const Collected *collected)
{
    Gathering *gathering = context;
    const Plan *plan = gathering->plan;
    const char *place = collected->memo, *texts = after(place) + sizeof(Appraisal);
    const char *solution = after(texts), *note = after(solution);
    Appraisal appraisal;
    memcpy(&appraisal, after(place), sizeof appraisal);
    if (plan->path && !seen_add(&gathering->solutions, solution)) {
        if (*place)
            console_print("%s: left out, since an earlier puzzle has the same solution\n", place);
        gathering->repeats++;
        return COLLECT_DROP;
    }
    gathering->repeats = 0;
    if (gathering->shelf->count == MOST_PUZZLES && plan->path)
        plan_fail(plan, gathering->line, "a book holds at most %d puzzles", MOST_PUZZLES);
    if (gathering->shelf->count == MOST_PUZZLES)
        fail("a book holds at most %d puzzles", MOST_PUZZLES);

    appraisal.entry.shows_note = can_show_note(gathering, place, note);
    shelve(gathering, &appraisal, texts);
    return COLLECT_DROP;
}

static Outcome answer_listed(Job *job)
{
    const Gathering *gathering = job->context;
    text_add(job->memo, "%s:%" PRIu64 "%c", job->source, job->line, '\0');
    return appraise(job, job_puzzle(job), gathering->plan, gathering->chapter);
}

static bool run_batch(Gathering *gathering, Batch batch)
{
    batch.context = gathering;
    batch.collect = collect;
    batch.takes_variants = batch.quiet_errors = true;
    return batch_run(gathering->plan->call, &batch) == OUTCOME_POSITIVE;
}

/* A list's name counts from the folder of the description. */
static char *list_path(const Plan *plan, const PlanLine *line)
{
    const char *slash = strrchr(plan->path, '/');
    Text path = {0};
    text_add(&path, "%.*s%s", slash && *line->value != '/' ? (int)(slash + 1 - plan->path) : 0,
             plan->path, line->value);
    if (access(text_string(&path), R_OK) != 0)
        plan_fail(plan, line, "cannot read %s: %s", path.chars, strerror(errno));
    return path.chars;
}

static void take_list(Gathering *gathering)
{
    char *path = list_path(gathering->plan, gathering->line);
    gathering->refused |= !run_batch(gathering, (Batch){.answer = answer_listed, .file = path});
    free(path);
}

/* `count` gets how many puzzles the request is for. */
static nonet_generator *new_generator(const Gathering *gathering, const nonet_options *options,
                                      size_t *count)
{
    Text fault = {0};
    nonet_generator *generator = must(nonet_generator_new(gathering->seed, options));
    *count = chapter_request_read(gathering->line->value, generator, &fault);
    if (!*count)
        plan_fail(gathering->plan, gathering->line, "%s", text_string(&fault));
    return generator;
}

static size_t puzzles_requested(const Gathering *gathering)
{
    size_t count;
    nonet_generator_free(new_generator(gathering, NULL, &count));
    return count;
}

static void *start_thread(const Job *job)
{
    return new_generator(job->context, job->options, &(size_t){0});
}

static Outcome answer_requested(Job *job)
{
    const Gathering *gathering = job->context;
    nonet_puzzle *puzzle;
    nonet_status status =
        nonet_generate_puzzle(job->state, gathering->first_index + job->index, &puzzle, NULL, 0);
    if (status == NONET_ERROR_ARGUMENT || status == NONET_ERROR_LIMIT)
        plan_fail(gathering->plan, gathering->line, "%s", nonet_generator_message(job->state));
    if (status != NONET_OK)
        return job_fail_with(job, status);
    text_put_char(job->memo, '\0');
    Outcome outcome = appraise(job, puzzle, gathering->plan, gathering->chapter);
    nonet_puzzle_free(puzzle);
    return outcome;
}

/* A request that comes twice starts far along the second time, so as not to meet its own puzzles.
 */
static uint64_t first_index_of(const Plan *plan, const PlanLine *line)
{
    uint64_t twins = 0;
    for (const PlanLine *other = plan->lines; other < line; other++)
        twins += other->key == KEY_PUZZLES && strcmp(other->value, line->value) == 0;
    return twins << 24;
}

static void take_request(Gathering *gathering)
{
    const Shelf *shelf = gathering->shelf;
    size_t before = shelf->count, goal = before + puzzles_requested(gathering);
    gathering->first_index = first_index_of(gathering->plan, gathering->line);
    gathering->repeats = 0;
    for (size_t round; (round = goal - shelf->count); gathering->first_index += round) {
        if (gathering->repeats > MOST_REPEATS)
            plan_fail(gathering->plan, gathering->line,
                      "only %zu such puzzles were found with solutions of their own",
                      shelf->count - before);
        Batch batch = {.input = BATCH_INDICES,
                       .index_count = round,
                       .answer = answer_requested,
                       .start_thread = start_thread,
                       .end_thread = end_generator_thread};
        if (!run_batch(gathering, batch))
            ending_quit();
    }
}

static void for_each_line(Gathering *gathering, Key key, void (*take)(Gathering *))
{
    const Plan *plan = gathering->plan;
    for (const PlanLine *line = plan->lines; line < plan->end && !gathering->refused; line++) {
        gathering->line = line;
        gathering->chapter = line->chapter;
        if (line->key == key)
            take(gathering);
    }
}

/* Before any long work, so that a slip on the last line is met at once. */
static void check_sources(Gathering *gathering)
{
    const Plan *plan = gathering->plan;
    size_t requested = 0;
    for (const PlanLine *line = plan->lines; line < plan->end; line++) {
        gathering->line = line;
        if (line->key == KEY_LIST)
            free(list_path(plan, line));
        size_t count = line->key == KEY_PUZZLES ? puzzles_requested(gathering) : 0;
        if (count > MOST_PUZZLES - requested)
            plan_fail(plan, line, "a book holds at most %d puzzles", MOST_PUZZLES);
        requested += count;
    }
    const char *seed = plan_text(plan, WHOLE_BOOK, KEY_SEED, NULL);
    gathering->seed = seed ? strtoull(seed, NULL, 10) : requested ? option_seed(plan->call) : 0;
}

/* Lists come first, so that it is a generated puzzle that gives way when two share a solution. */
bool gather(Shelf *shelf, const Plan *plan, Type *type)
{
    Gathering gathering = {.shelf = shelf, .plan = plan, .type = type};
    if (plan->path) {
        check_sources(&gathering);
        for_each_line(&gathering, KEY_LIST, take_list);
        for_each_line(&gathering, KEY_PUZZLES, take_request);
    } else if (!run_batch(&gathering, (Batch){.answer = answer_listed})) {
        gathering.refused = true;
    }
    seen_free(&gathering.solutions);
    for (int i = 0; plan->path && !gathering.refused && i < plan->chapter_count; i++)
        if (!shelf->chapters[i].count)
            plan_fail(plan, plan_line(plan, i, KEY_CHAPTER), "no puzzle is left for this chapter");
    shelf_arrange(shelf, plan);
    return !gathering.refused;
}
