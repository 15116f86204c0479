/* nonet book: a PDF of puzzles, ready to print. */
#include "print/book.h"

#include <strings.h>

#include "frame/output.h"

static Type *open_type(const Plan *plan, Key key)
{
    const PlanLine *line = plan_line(plan, WHOLE_BOOK, key);
    if (!line)
        line = plan_line(plan, WHOLE_BOOK, KEY_FONT);
    Type *type = type_open(line ? line->value : NULL, plan_language(plan));
    if (!type && line)
        plan_fail(plan, line, "no font is called '%s'; 'fc-list : family' lists them", line->value);
    return type;
}

static void check_texts(const Plan *plan, Type *type)
{
    Text fault = {0};
    for (const PlanLine *line = plan->lines; line < plan->end; line++)
        if (key_is_printed(line->key) && !type_can_set(type, line->value, &fault))
            plan_fail(plan, line, "%s", text_string(&fault));
    const PlanLine *language = plan_line(plan, WHOLE_BOOK, KEY_LANGUAGE);
    if (language && !type_can_set(type, nonet_translate(language->value, "hard"), &fault))
        plan_fail(plan, language, "%s", text_string(&fault));
}

/* Loose sheets suffice until something is asked for that only a bound book has. */
static bool is_bound(const Plan *plan, const Shelf *shelf)
{
    const char *paper = plan_text(plan, WHOLE_BOOK, KEY_PAPER, "a4");
    bool bound = plan->path || shelf->has_variants ||
                 (strcasecmp(paper, "a4") != 0 && strcasecmp(paper, "letter") != 0);
    const Key keys[] = {KEY_FONT, KEY_LANGUAGE, KEY_LARGE_PRINT, KEY_HINTS, KEY_APPENDIX};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        bound |= plan_line(plan, WHOLE_BOOK, keys[i]) != NULL;
    return bound;
}

static void print(const Book *book, const char *path, const char *folder, const char *file_type)
{
    if (path) {
        Output output = output_open(path);
        (is_bound(book->plan, book->shelf) ? print_interior : print_sheets)(book, &output);
        output_close(&output);
    }
    if (folder)
        print_files(book, folder, file_type);
}

static Outcome run(const Call *call)
{
    const char *path = option_text(call, "output", NULL),
               *folder = option_text(call, "files", NULL);
    const char *file_type = option_word(call, "file-type", "svg");
    if (path ? !has_extension(path, "pdf") : !folder)
        usage_error(call, "name a PDF file to write, as in -o book.pdf");
    Plan plan = plan_read(call);
    Shelf shelf = shelf_new(plan.chapter_count);
    Book book = {.plan = &plan, .shelf = &shelf, .picture = must(nonet_picture_new())};
    nonet_picture_set(book.picture, "theme", "print");
    nonet_picture_set(book.picture, "labels", "no");
    nonet_picture_set(book.picture, "numerals",
                      plan_text(&plan, WHOLE_BOOK, KEY_NUMERALS, "numbers"));
    paper_size_read(plan_text(&plan, WHOLE_BOOK, KEY_PAPER, plan.path ? "6x9" : "a4"), &book.size);
    if (path) {
        book.type = open_type(&plan, KEY_FONT);
        book.digits = open_type(&plan, KEY_DIGIT_FONT);
        check_texts(&plan, book.type);
    }

    /* Leaving a puzzle out would shift the numbers of all after it. */
    bool is_whole = gather(&shelf, &plan, book.type);
    if (is_whole)
        print(&book, path, folder, file_type);
    else
        report("%s was not written", path ? path : folder);
    if (is_whole && path)
        plan_warn_of_unused_phrases(&plan);
    if (path) {
        type_close(book.type);
        type_close(book.digits);
    }
    nonet_picture_free(book.picture);
    shelf_free(&shelf);
    plan_free(&plan);
    return is_whole ? OUTCOME_POSITIVE : OUTCOME_ERROR;
}

static const Value language_value = {.placeholder = "CODE", .word_at = nonet_language_code};

static const Option options[] = {
    {"output", &file_value, "The PDF to write", 'o'},
    {"description", &file_value, "A file that describes the book and its chapters", 'd'},
    {"title", VALUE("TEXT"),
     "For the title page and the head of each page; '' leaves both out (default Sudoku)", 0},
    {"paper", ONE_OF("SIZE", "a4", "letter", "a5", "6x9", "8.5x11"),
     "The size of the paper (default a4, or 6x9 with a description). Any other is given in inches, "
     "or as in 170x240mm",
     0},
    {"per-page", ONE_OF("N", "1", "2", "4", "6"),
     "How many puzzles a page has (default 4, or in a bound book as many as suit it)", 0},
    {"large-print", NULL, "Set text, puzzles and answers in 16 points or more", 0},
    {"font", VALUE("NAME"), "An installed font (default DejaVu Sans)", 0},
    {"language", &language_value, "The language of the book (default en)", 0},
    {"hints", NULL, "Add a page with the key step of each puzzle from hard up", 0},
    {"appendix", NULL, "Add lessons on the techniques that the puzzles need", 0},
    {"seed", VALUE("N"), "Give the same puzzles for a description's requests as an earlier run", 0},
    {"no-levels", NULL, "Do not print each puzzle's level", 0},
    {"no-notes", NULL, "Do not print each puzzle's note", 0},
    {"no-answers", NULL, "Leave out the answers", 0},
    {"files", &(const Value){.placeholder = "FOLDER", .is_file = true},
     "Write a picture of each puzzle and each solution there, and the table puzzles.csv", 0},
    {"file-type", ONE_OF("TYPE", "svg", "png", "pdf"), "The type of those pictures (default svg)",
     0},
    {0}};

const Command book_command = {
    .name = "book",
    .summary = "Make a PDF of puzzles, ready to print",
    .description = "Prints a title page, the puzzles in order with their numbers and levels, and a "
                   "section of answers. Every puzzle must have one solution; otherwise each that "
                   "does not is named, and nothing is written.\n\n"
                   "With a description, paper other than a4 and letter, a variant, or an option "
                   "from --large-print to --appendix, it is the inside of a bound book, as a "
                   "print-on-demand press takes it. A description has lines such as these:\n"
                   "  title: Sunday Sudoku\n"
                   "  chapter: To warm up\n"
                   "  puzzles: 40 easy\n"
                   "  chapter: From our readers\n"
                   "  list: readers.txt",
    .examples = "nonet generate -n 12 --level hard | nonet book -o book.pdf\n"
                "nonet book --title 'Sunday Sudoku' --paper letter --per-page 2 -o sunday.pdf "
                "puzzles.txt\n"
                "nonet book --paper 6x9 --hints --appendix -o interior.pdf puzzles.txt\n",
    .options = {options, input_options, thread_options},
    .run = run,
};
