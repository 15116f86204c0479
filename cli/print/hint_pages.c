/* A page for each hard puzzle, with its key step drawn. */
#include "print/appraisal.h"
#include "print/pages.h"
#include "print/words.h"

void print_reading_guide(Pages *pages)
{
    pages_paragraph(
        pages,
        book_words(pages->plan,
                   "The cell in row 4 and column 7 is called r4c7. In the pictures, a digit that a "
                   "step rules out is struck through, and one that it places has a double ring."));
}

static double height_of(const Pages *pages, Text *text)
{
    Lettering lettering = pages_lettering(pages, 1);
    return type_fit(pages->book->type, text_string(text), &lettering, 1e9) + pages->body * 0.6;
}

/* A reader does not know the forums' "<>". */
static void put_outcome(Text *words, const nonet_step *step)
{
    char *outcome = must(nonet_step_text(step, NONET_TEXT_OUTCOME));
    const char *rest = outcome;
    for (const char *sign; (sign = strstr(rest, "<>")); rest = sign + 2)
        text_add(words, "%.*s ≠ ", (int)(sign - rest), rest);
    text_put(words, rest);
    nonet_free(outcome);
}

/* The fullest account that fits: the reasoning; or else where to look and the result; or the result
 * alone; or nothing. Returns its height. */
static double choose_words(Text *words, const Pages *pages, const nonet_step *step, double room)
{
    for (int choice = 0; choice < 3; choice++) {
        if (choice < 2)
            text_take(words,
                      nonet_step_text(step, choice ? NONET_TEXT_WHERE : NONET_TEXT_SENTENCE));
        text_put(words, choice == 1 ? "\n" : "");
        if (choice > 0)
            put_outcome(words, step);
        double height = height_of(pages, words);
        if (height <= room)
            return height;
        text_clear(words);
    }
    return 0;
}

/* A hint keeps to its page, so pages can be counted without finding the steps. */
static void print_hint(Pages *pages, size_t index)
{
    const Book *book = pages->book;
    const Plan *plan = pages->plan;
    Taken taken = shelf_take(book->shelf, &book->shelf->entries[index]);
    nonet_steps *steps;
    const nonet_step *step = must((void *)find_key_step(taken.puzzle, plan, &steps));
    const char *id = nonet_step_technique(step);

    Text heading = {0}, words = {0}, pointer = {0};
    PUT_FILLED(&heading, book_words(plan, "Puzzle {}"), DECIMAL(index + 1));
    text_put(&heading, " · ");
    text_take(&heading, nonet_step_text(step, NONET_TEXT_TITLE));
    Lettering lettering = pages_lettering(pages, 1.3);
    lettering.bold = true;
    pages_flow(pages, heading.chars, lettering, 0);
    int lesson_page = pages->starts.techniques[technique_index(id)];
    if (lesson_page) {
        text_clear(&heading);
        put_technique_title(&heading, plan, id);
        PUT_FILLED(&pointer, book_words(plan, "See {} on page {}."), heading.chars,
                   DECIMAL(lesson_page));
    }

    double room =
        pages->bottom - pages->y - pages->body - (lesson_page ? height_of(pages, &pointer) : 0);
    double side = pages->width < room ? pages->width : room;
    room -= choose_words(&words, pages, step,
                         room - side * (nonet_puzzle_is_classic(taken.puzzle) ? 0.8 : 0.95));
    nonet_picture_set(book->picture, "labels", "yes");
    must_succeed(nonet_picture_draw_step(book->picture, step));
    nonet_picture_set(book->picture, "labels", "no");
    pages_picture(pages, side < room ? side : room);
    if (words.length)
        pages_paragraph(pages, words.chars);
    if (lesson_page)
        pages_paragraph(pages, pointer.chars);
    text_free(&heading);
    text_free(&words);
    text_free(&pointer);
    nonet_steps_free(steps);
    taken_free(&taken);
}

void print_hints(Pages *pages)
{
    const Shelf *shelf = pages->book->shelf;
    pages->starts.hints = pages_open_part(pages, NULL, book_words(pages->plan, "Hints"));
    pages_paragraph(pages,
                    book_words(pages->plan,
                               "Each hint shows a puzzle as it stands before its hardest step. "
                               "The small digits are those that a cell can still take."));
    print_reading_guide(pages);
    for (size_t i = 0; i < shelf->count; i++) {
        if (!shelf->entries[i].has_hint)
            continue;
        pages_turn(pages);
        pages->is_used = true;
        shelf->entries[i].hint_page = pages->number;
        if (pages->paper)
            print_hint(pages, i);
    }
}
