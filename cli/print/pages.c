#include "print/pages.h"

#include "print/words.h"

enum {
    INCH = 72,
    EDGE = INCH / 2, /* twice what the press asks for */
    LARGE_TYPE = 16
};

/* Amazon KDP's table, with an eighth of an inch to spare for a pencil. */
double gutter_for(int page_count)
{
    int eighths =
        3 + (page_count > 150) + (page_count > 300) + (page_count > 500) + (page_count > 700);
    return (eighths + 1) * INCH / 8.0;
}

static void start_page(Pages *pages)
{
    pages->number++;
    pages->left = pages->number % 2 ? pages->gutter : EDGE;
    pages->y = pages->top;
    pages->is_used = pages->is_opening = false;
}

void pages_start(Pages *pages, double gutter)
{
    pages->large = plan_says_yes(pages->plan, WHOLE_BOOK, KEY_LARGE_PRINT, false);
    pages->body = pages->large ? LARGE_TYPE : 10;
    pages->small = pages->large ? LARGE_TYPE : 8;
    pages->gutter = gutter;
    pages->width = pages->book->size.width - gutter - EDGE;
    pages->top = EDGE + 2 * pages->small;
    pages->bottom = pages->book->size.height - EDGE;
    pages->number = 0;
    pages->head = NULL;
    start_page(pages);
}

void pages_label(Pages *pages, const char *text, double x, double baseline, Lettering lettering)
{
    pages->is_used = true;
    if (!pages->paper || lettering.room <= 0)
        return;
    lettering.least = pages->large ? LARGE_TYPE : LEAST_TYPE;
    Block block = block_new(pages->book->type, text, lettering);
    paper_line(pages->paper, &block, 0, x, baseline);
    block_free(&block);
}

/* The number stands at the outer edge, beside the book's title on the left and the part's on the
 * right. A part's first page has it alone. */
static void print_running_head(Pages *pages)
{
    bool is_right = pages->number % 2;
    double baseline = EDGE + 0.8 * pages->small, aside = 3 * pages->small;
    Lettering lettering = {
        .size = pages->small, .room = pages->width, .align = is_right ? ALIGN_RIGHT : ALIGN_LEFT};
    pages_label(pages, DECIMAL(pages->number), pages->left, baseline, lettering);
    lettering.room -= aside;
    lettering.grey = pages->large ? 0 : 0.3;
    if (!pages->is_opening)
        pages_label(
            pages, is_right ? pages->head : plan_text(pages->plan, WHOLE_BOOK, KEY_TITLE, "Sudoku"),
            pages->left + (is_right ? 0 : aside), baseline, lettering);
}

static void end_page(Pages *pages)
{
    if (pages->is_used && pages->head)
        print_running_head(pages);
    if (pages->paper)
        paper_end_page(pages->paper);
    start_page(pages);
}

void pages_turn(Pages *pages)
{
    if (pages->is_used)
        end_page(pages);
}

void pages_turn_to_right(Pages *pages)
{
    pages_turn(pages);
    if (pages->number % 2 == 0)
        end_page(pages);
}

void pages_need(Pages *pages, double height)
{
    if (pages->y + height > pages->bottom)
        pages_turn(pages);
}

/* Large print has less room to spare for its headings. */
Lettering pages_lettering(const Pages *pages, double scale)
{
    if (pages->large)
        scale = scale > 1 ? (1 + scale) / 2 : 1;
    return (Lettering){.size = pages->body * scale, .room = pages->width, .align = ALIGN_START};
}

/* No page starts or ends with one line of a longer paragraph. */
void pages_flow(Pages *pages, const char *text, Lettering lettering, double indent)
{
    lettering.room -= indent;
    Block block = block_new(pages->book->type, text, lettering);
    double leading = block_leading(&block);
    for (int line = 0; line < block.line_count; line++) {
        int left = block.line_count - line;
        pages_need(pages, leading * (line == 0 && left == 3                 ? 3
                                     : left > 1 && (line == 0 || left == 2) ? 2
                                                                            : 1));
        if (pages->paper)
            paper_line(pages->paper, &block, line, pages->left + indent, pages->y + lettering.size);
        pages->y += leading;
        pages->is_used = true;
    }
    pages->y += pages->body * 0.6;
    block_free(&block);
}

void pages_paragraph(Pages *pages, const char *text)
{
    pages_flow(pages, text, pages_lettering(pages, 1), 0);
}

void pages_heading(Pages *pages, const char *text, double scale)
{
    Lettering lettering = pages_lettering(pages, scale);
    lettering.bold = true;
    pages_need(pages, 3 * lettering.size + 4.5 * pages->body);
    pages->y += pages->is_used ? lettering.size * 0.7 : 0;
    pages_flow(pages, text, lettering, 0);
}

int pages_open_part(Pages *pages, const char *above, const char *title)
{
    pages_turn_to_right(pages);
    int number = pages->number;
    pages->head = title;
    pages->is_opening = true;
    pages->y += (pages->bottom - pages->top) / (pages->large ? 30 : 9);
    Lettering lettering = pages_lettering(pages, 1.1);
    lettering.align = ALIGN_CENTRE;
    if (above)
        pages_flow(pages, above, lettering, 0);
    lettering = pages_lettering(pages, 2.3);
    lettering.align = ALIGN_CENTRE;
    lettering.bold = true;
    pages_flow(pages, title, lettering, 0);
    pages->y += pages->body;
    return number;
}

void pages_picture(Pages *pages, double side)
{
    pages_need(pages, side);
    if (pages->paper)
        paper_picture(pages->paper, pages->book->picture,
                      (Square){pages->left + (pages->width - side) / 2, pages->y, side});
    pages->y += side + pages->body;
    pages->is_used = true;
}
