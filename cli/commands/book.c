/* nonet book: a PDF of puzzles, ready to print. */
#include "print/book.h"

#include <stdio.h>

#include "frame/batch.h"
#include "print/file_type.h"

enum {
    MOST_PUZZLES = 10000
};

typedef struct {
    Book book;
    Text puzzles;
} Collection;

static Outcome answer(Job *job)
{
    const Collection *collection = job->context;
    nonet_answer solved;
    nonet_solve(job_puzzle(job), NULL, NULL, &solved);
    if (solved.verdict != NONET_UNIQUE)
        return job_fail(job,
                        "a book needs puzzles with one solution, and this one's verdict is '%s'",
                        nonet_verdict_name(solved.verdict));

    BookPuzzle entry = {0};
    memcpy(entry.cells, job->cells, job->cell_count);
    memcpy(entry.solution, solved.solution, sizeof entry.solution);
    if (collection->book.levels) {
        nonet_grade *grade;
        must_succeed(nonet_grade_puzzle(job_puzzle(job), NONET_GRADE_VERSION, NULL, &grade));
        snprintf(entry.level, sizeof entry.level, "%s", nonet_grade_level(grade));
        nonet_grade_free(grade);
    }
    text_append(job->memo, &entry, sizeof entry);
    return OUTCOME_POSITIVE;
}

static Collect collect(void *context, const Collected *collected)
{
    Collection *collection = context;
    if (++collection->book.count > MOST_PUZZLES)
        return COLLECT_DROP_AND_STOP;
    text_append(&collection->puzzles, collected->memo, collected->memo_length);
    return COLLECT_DROP;
}

static Book read_layout(const Call *call)
{
    static const double a4_points[] = {595.28, 841.89}, letter_points[] = {612, 792};
    const double *sides =
        strcmp(option_word(call, "paper", "a4"), "a4") == 0 ? a4_points : letter_points;
    int per_page = *option_word(call, "per-page", "4") - '0';
    int columns = per_page > 2 ? 2 : 1;
    const char *title = option_text(call, "title", "Sudoku");
    return (Book){.title = *title ? title : NULL,
                  .width = sides[0],
                  .height = sides[1],
                  .columns = columns,
                  .rows = per_page / columns,
                  .levels = !option_given(call, "no-levels"),
                  .answers = !option_given(call, "no-answers")};
}

static Outcome run(const Call *call)
{
    const char *path = option_text(call, "output", "");
    if (!has_extension(path, "pdf"))
        usage_error(call, "name a PDF file to write, as in -o book.pdf");
    Collection collection = {.book = read_layout(call)};
    Outcome outcome = batch_run(call, &(Batch){.context = &collection,
                                               .answer = answer,
                                               .collect = collect,
                                               .own_notes = true,
                                               .quiet_errors = true});
    if (collection.book.count > MOST_PUZZLES)
        fail("a book holds at most %d puzzles", MOST_PUZZLES);

    /* Leaving a puzzle out would shift the numbers of all after it. */
    if (outcome != OUTCOME_POSITIVE) {
        report("%s was not written", path);
    } else {
        collection.book.puzzles = (const BookPuzzle *)collection.puzzles.chars;
        Output output = output_open(path);
        book_print(&collection.book, &output);
        output_close(&output);
    }
    text_free(&collection.puzzles);
    return outcome;
}

static const Option options[] = {
    {"output", &file_value, "The PDF to write", 'o'},
    {"title", VALUE("TEXT"),
     "For the title page and the head of each page; '' leaves both out (default Sudoku)", 0},
    {"paper", ONE_OF("SIZE", "a4", "letter"), "The size of the paper (default a4)", 0},
    {"per-page", ONE_OF("N", "1", "2", "4", "6"), "How many puzzles a page has (default 4)", 0},
    {"no-levels", NULL, "Do not print each puzzle's level", 0},
    {"no-answers", NULL, "Leave out the answers", 0},
    {0}};

const Command book_command = {
    .name = "book",
    .group = GROUP_SHOW,
    .order = 20,
    .summary = "Make a PDF of puzzles, ready to print",
    .description = "Prints a title page, the puzzles in order with their numbers and levels, and a "
                   "section of answers. Every puzzle must have one solution; otherwise each that "
                   "does not is named, and nothing is written.",
    .examples = "nonet generate -n 12 --level hard | nonet book -o book.pdf\n"
                "nonet book --title 'Sunday Sudoku' --paper letter --per-page 2 -o sunday.pdf "
                "puzzles.txt\n",
    .options = {options, input_options, thread_options},
    .run = run,
};
