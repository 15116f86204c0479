/* nonet inspect: whether a puzzle is minimal, and what else lies inside it. */
#include "frame/batch.h"

typedef struct {
    const char *name; /* of the option, and the library's */
    const char *key;
    bool has_sets;
} List;

static const List lists[] = {
    {"backdoors", "backdoors", true},          {"unavoidable", "unavoidable", true},
    {"automorphisms", "automorphisms", false}, {"twins", "twins", false},
    {"sub-puzzles", "sub_puzzles", false},     {0},
};

/* Cuts the text at the next line end, and steps past it. NULL when nothing is left. */
static char *next_line(char **rest)
{
    return *rest && **rest ? strsep(rest, "\n") : NULL;
}

static void put_json(Json answer, const List *list, char *lines)
{
    if (!list->has_sets) {
        json_add_parts(answer, list->key, lines, "\n");
        return;
    }
    Json sets = json_add_list(answer, list->key);
    for (char *line; (line = next_line(&lines));)
        json_add_parts(sets, NULL, line, " ");
}

static void put_text(Text *out, const List *list, char *lines)
{
    size_t count = 0;
    for (const char *at = lines; *at; at++)
        count += *at == '\n';
    text_add(out, "\n%s: %zu", list->name, count);
    for (char *line; (line = next_line(&lines));)
        text_add(out, "\n  %s", *line ? line : "no cell, as singles solve it");
}

static void put_minimality(Job *job, char *lines)
{
    if (job->json) {
        Json answer = job_status(job, nonet_verdict_name(NONET_UNIQUE));
        json_add_bool(answer, "minimal", !*lines);
        json_add_parts(answer, "spare", lines, "\n");
        return;
    }
    text_put(job->out, *lines ? "spare" : "minimal");
    for (char *cell; (cell = next_line(&lines));)
        text_add(job->out, " %s", cell);
}

static Outcome answer(Job *job)
{
    const nonet_puzzle *puzzle = job_puzzle(job);
    nonet_verdict verdict;
    char *lines;
    nonet_status status = nonet_inspect(puzzle, "spare", job->options, &verdict, &lines);
    if (status != NONET_OK)
        return job_fail_to_list(job, status);
    if (verdict == NONET_UNIQUE)
        put_minimality(job, lines);
    else
        job_put_verdict(job, verdict);
    nonet_free(lines);

    for (const List *list = lists; list->name && verdict == NONET_UNIQUE; list++) {
        if (!option_given(job->call, list->name))
            continue;
        status = strcmp(list->name, "unavoidable") == 0
                     ? nonet_unavoidable_sets(puzzle, *(const int *)job->context, job->options,
                                              &verdict, &lines)
                     : nonet_inspect(puzzle, list->name, job->options, &verdict, &lines);
        if (status != NONET_OK)
            return job_fail_to_list(job, status);
        if (job->json)
            put_json(json_resume(job->out), list, lines);
        else
            put_text(job->out, list, lines);
        nonet_free(lines);
    }
    return verdict == NONET_UNIQUE ? OUTCOME_POSITIVE : OUTCOME_NEGATIVE;
}

static Outcome inspect(const Call *call)
{
    int most_cells = (int)option_number(call, "unavoidable", 4, 4, 18);
    Batch batch = {.context = &most_cells, .answer = answer};
    for (const List *list = lists; list->name; list++)
        batch.blocks |= option_given(call, list->name);
    return batch_run(call, &batch);
}

static const Option options[] = {
    {"backdoors", NULL, "List the smallest sets of cells that, once filled, let singles finish", 0},
    {"unavoidable", VALUE("N"),
     "List the solution's minimal unavoidable sets of up to N cells, from 4 to 18", 0},
    {"automorphisms", NULL, "List the transformations that leave the puzzle as it is", 0},
    {"twins", NULL, "List the other ways to fill the given cells that fit the rest of the solution",
     0},
    {"sub-puzzles", NULL, "List the minimal puzzles among the subsets of the givens", 0},
    {0},
};

const Command inspect_command = {
    .name = "inspect",
    .summary = "Say whether a puzzle is minimal, and list what lies inside it",
    .description =
        "Prints 'minimal', or 'spare' and each given without which the puzzle would keep its one "
        "solution. Two that are each spare need not be so together. Only the givens count, and a "
        "puzzle without exactly one solution gets its verdict.",
    .examples =
        "nonet inspect --backdoors --unavoidable 6 "
        "..3..1....71..823.....3.51..3....4..9.54.73.8..6....2..28.7.....576..84....1..7..\n"
        "nonet inspect --twins --json collection.txt\n",
    .options = {options, BATCH_OPTIONS},
    .run = inspect,
};
