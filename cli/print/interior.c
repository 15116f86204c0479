/* The order of a bound book, and the pages in front of its puzzles. */

#include "print/pages.h"
#include "print/words.h"

enum {
    FEWEST_PAGES = 24, /* that Amazon KDP binds */
    MOST_PAGES = 828
};

static void print_centred(Pages *pages, const char *text, double scale, bool bold, double height)
{
    Lettering lettering = pages_lettering(pages, scale);
    lettering.align = ALIGN_CENTRE;
    lettering.bold = bold;
    type_fit(pages->book->type, text, &lettering, height);
    if (*text)
        pages_flow(pages, text, lettering, 0);
}

static void print_title_page(Pages *pages, const char *title)
{
    const Plan *plan = pages->plan;
    double height = pages->bottom - pages->top;
    pages->y += height / 5;
    print_centred(pages, title, 3, true, height / 3);
    print_centred(pages, plan_text(plan, WHOLE_BOOK, KEY_SUBTITLE, ""), 1.5, false, height / 6);
    if (pages->large)
        print_centred(pages, book_words(plan, "Large print"), 1, false, height / 12);
    pages->y = pages->top + height * 0.85;
    print_centred(pages, plan_text(plan, WHOLE_BOOK, KEY_AUTHOR, ""), 1.4, false, height / 8);
    pages_turn(pages);
}

/* Returns their height. */
static double print_paragraphs(Pages *pages, int chapter, Key key, double scale, bool only_measure)
{
    double height = 0;
    for (const PlanLine *line = pages->plan->lines; line < pages->plan->end; line++) {
        if (line->key != key || line->chapter != chapter)
            continue;
        Lettering lettering = pages_lettering(pages, scale);
        height += type_fit(pages->book->type, line->value, &lettering, 1e9) + pages->body * 0.6;
        if (!only_measure)
            pages_flow(pages, line->value, lettering, 0);
    }
    return height;
}

static void print_copyright_page(Pages *pages)
{
    double height = print_paragraphs(pages, WHOLE_BOOK, KEY_COPYRIGHT, 0.85, true);
    if (height < pages->bottom - pages->top)
        pages->y = pages->bottom - height;
    print_paragraphs(pages, WHOLE_BOOK, KEY_COPYRIGHT, 0.85, false);
    pages_turn_to_right(pages);
}

static void print_contents_line(Pages *pages, const char *title, int page)
{
    Lettering lettering = pages_lettering(pages, 1.15), number = lettering;
    number.align = ALIGN_RIGHT;
    lettering.align = ALIGN_LEFT;
    lettering.room -= 3.5 * lettering.size;
    pages_need(pages, type_fit(pages->book->type, title, &lettering, 1e9));
    pages_label(pages, DECIMAL(page), pages->left, pages->y + lettering.size, number);
    pages_flow(pages, title, lettering, 0);
}

static bool has_answers(const Plan *plan)
{
    return plan_says_yes(plan, WHOLE_BOOK, KEY_ANSWERS, true);
}

static bool has_appendix(const Plan *plan)
{
    return plan_says_yes(plan, WHOLE_BOOK, KEY_APPENDIX, false);
}

static void print_contents(Pages *pages)
{
    const Plan *plan = pages->plan;
    pages_open_part(pages, NULL, book_words(plan, "Contents"));
    pages->head = NULL;
    for (int i = 0; i < plan->chapter_count; i++)
        print_contents_line(pages, plan_text(plan, i, KEY_CHAPTER, ""),
                            pages->book->shelf->chapters[i].page);
    pages->y += pages->body;
    if (pages->book->shelf->has_hints)
        print_contents_line(pages, book_words(plan, "Hints"), pages->starts.hints);
    if (has_answers(plan))
        print_contents_line(pages, book_words(plan, "Answers"), pages->starts.answers);
    if (has_appendix(plan))
        print_contents_line(pages, book_words(plan, "Techniques"), pages->starts.appendix);
    pages_turn(pages);
    print_paragraphs(pages, WHOLE_BOOK, KEY_TEXT, 1, false);
}

/* A clue's rule has a sample of it at its side. */
static void print_statement(Pages *pages, const Statement *statement)
{
    const Book *book = pages->book;
    double side = pages->large ? 80 : 64, indent = side + pages->body;
    Lettering lettering = pages_lettering(pages, 1), beside = lettering;
    beside.room -= indent;
    double height = type_fit(book->type, statement->text, &beside, 1e9);
    pages_need(pages, height > side ? height : side);
    if (pages->paper) {
        Taken example = shelf_take(book->shelf, &statement->example);
        must_succeed(nonet_picture_draw(book->picture, example.puzzle));
        paper_clue(pages->paper, book->picture, statement->clue,
                   (Square){pages->left, pages->y, side});
        taken_free(&example);
    }
    double spare = height < side ? (side - height) / 2 : 0;
    pages->y += spare;
    pages_flow(pages, statement->text, lettering, indent);
    pages->y += spare;
}

static void print_rules(Pages *pages, const Chapter *chapter)
{
    const Statement *first = (const Statement *)chapter->statements.chars;
    const Statement *end = first + chapter->statements.length / sizeof *first;
    bool is_mixed = false;
    pages_heading(pages, book_words(pages->plan, "Rules"), 1.2);
    for (const Statement *each = first; each < end; each++) {
        if (each->clue < 0)
            pages_paragraph(pages, each->text);
        is_mixed |= each->clue >= 0 && each->uses < chapter->count;
    }
    if (is_mixed)
        pages_paragraph(pages,
                        book_words(pages->plan,
                                   "A further rule holds only in the puzzles that show its mark."));
    for (const Statement *each = first; each < end; each++)
        if (each->clue >= 0)
            print_statement(pages, each);
}

static void print_chapter(Pages *pages, int index)
{
    const Plan *plan = pages->plan;
    Chapter *chapter = &pages->book->shelf->chapters[index];
    Text above = {0}, range = {0};
    PUT_FILLED(&above, book_words(plan, "Chapter {}"), DECIMAL(index + 1));
    PUT_FILLED(&range,
               chapter->count > 1 ? book_words(plan, "Puzzles {} to {}")
                                  : book_words(plan, "Puzzle {}"),
               DECIMAL(chapter->first + 1), DECIMAL(chapter->first + chapter->count));
    chapter->page =
        pages_open_part(pages, plan->chapter_count > 1 ? above.chars : NULL,
                        plan_text(plan, index, KEY_CHAPTER, book_words(plan, "Puzzles")));
    pages->y -= pages->body;
    print_centred(pages, range.chars, 1, false, pages->bottom);
    pages->y += pages->body;
    print_paragraphs(pages, index, KEY_TEXT, 1, false);
    print_rules(pages, chapter);
    print_puzzles(pages, index);
    text_free(&above);
    text_free(&range);
}

/* Returns the number of pages, which is even. */
static int lay_out(Pages *pages, double gutter)
{
    const Plan *plan = pages->plan;
    const char *title = plan_text(plan, WHOLE_BOOK, KEY_TITLE, "Sudoku");
    pages_start(pages, gutter);
    if (*title)
        print_title_page(pages, title);
    print_copyright_page(pages);
    if (plan->path)
        print_contents(pages);
    for (int i = 0; i < plan->chapter_count; i++)
        print_chapter(pages, i);
    if (pages->book->shelf->has_hints)
        print_hints(pages);
    if (has_answers(plan))
        print_answers(pages);
    if (has_appendix(plan))
        print_appendix(pages);
    pages_turn_to_right(pages);
    return pages->number - 1;
}

void print_interior(const Book *book, const Output *output)
{
    Pages pages = {.book = book, .plan = book->plan};
    int count = lay_out(&pages, gutter_for(0));
    while (gutter_for(count) > pages.gutter)
        count = lay_out(&pages, gutter_for(count));

    pages.paper = paper_pdf(output, book->size.width, book->size.height, NULL);
    pages.paper->digits = book->digits;
    lay_out(&pages, pages.gutter);
    if (count < FEWEST_PAGES || count > MOST_PAGES)
        report("the book has %d pages, and Amazon KDP binds %d to %d", count, FEWEST_PAGES,
               MOST_PAGES);
    if (pages.paper->has_small_digits)
        report("some digits are below the %g points that Amazon KDP asks for; larger paper, or "
               "fewer puzzles a page, would help",
               LEAST_TYPE);
    paper_finish(pages.paper);
}
