#include "print/book.h"
#include "print/paper.h"
#include "print/words.h"

/* In points. */
enum {
    MARGIN = 54,
    HEADER = 22,
    FOOTER = 16,
    GUTTER = 22,
    ANSWER_COLUMNS = 3,
    ANSWER_ROWS = 4
};

typedef struct {
    const Book *book;
    Paper *paper;
    const char *title; /* NULL for a book with no title page */
    int page;
} Printer;

typedef struct {
    const char *heading;
    int columns, rows;
    bool solved;
} Section;

/* Returns how far down the last line is from the first. */
static double draw_text(Printer *printer, const char *text, double x, double baseline,
                        Lettering lettering)
{
    Block block = block_new(printer->book->type, text, lettering);
    for (int line = 0; line < block.line_count; line++)
        paper_line(printer->paper, &block, line, x, baseline + line * block_leading(&block));
    block_free(&block);
    return (block.line_count - 1) * block_leading(&block);
}

static Lettering small_line(double size, double room, Align align, double grey)
{
    return (Lettering){
        .size = size, .room = room, .align = align, .grey = grey, .least = LEAST_TYPE};
}

static void draw_grid(Printer *printer, const nonet_puzzle *puzzle, Square place)
{
    must_succeed(nonet_picture_draw(printer->book->picture, puzzle));
    paper_picture(printer->paper, printer->book->picture, place);
}

static void draw_entry(Printer *printer, size_t index, bool solved, Square place, double size)
{
    const Book *book = printer->book;
    const Entry *entry = &book->shelf->entries[index];
    Taken taken = shelf_take(book->shelf, entry);
    double baseline = place.y - size * 0.4, room = place.side - 2;
    draw_text(printer, DECIMAL(index + 1), place.x + 1, baseline,
              (Lettering){.size = size, .bold = true});
    if (solved)
        taken_solve(&taken);
    if (!solved && entry->shows_note)
        draw_text(printer, taken.note, place.x + 3.2 * size, baseline,
                  small_line(size * 0.85, room - 7.4 * size, ALIGN_LEFT, 0.3));
    if (!solved && plan_says_yes(book->plan, 0, KEY_LEVELS, true)) {
        Text level = {0};
        put_level(&level, book->plan, entry->level);
        draw_text(printer, level.chars, place.x + 1, baseline,
                  small_line(size * 0.85, room, ALIGN_RIGHT, 0.3));
        text_free(&level);
    }
    draw_grid(printer, taken.puzzle, place);
    taken_free(&taken);
}

static void end_page(Printer *printer, const char *heading)
{
    PaperSize size = printer->book->size;
    double room = size.width - 2 * MARGIN;
    printer->page++;
    if (printer->title)
        draw_text(printer, printer->title, MARGIN, MARGIN,
                  small_line(9, room * 0.8, ALIGN_LEFT, 0.35));
    draw_text(printer, heading, MARGIN, MARGIN, small_line(9, room, ALIGN_RIGHT, 0.35));
    draw_text(printer, DECIMAL(printer->page), MARGIN, size.height - MARGIN + FOOTER,
              small_line(9, room, ALIGN_CENTRE, 0.35));
    paper_end_page(printer->paper);
}

/* The grids are as large as their slots allow, and share out the height that is left. */
static void print_section(Printer *printer, Section section)
{
    const Book *book = printer->book;
    double caption_size = section.solved ? 9 : section.columns == 1 ? 14 : 11;
    double caption = caption_size * 1.6;
    double height = book->size.height - 2 * MARGIN - HEADER - FOOTER;
    double across = (book->size.width - 2 * MARGIN + GUTTER) / section.columns - GUTTER;
    double down = (height + GUTTER / 2.0) / section.rows - GUTTER / 2.0 - caption;
    double side = across < down ? across : down;
    double gap = GUTTER + (across - side) / 2;
    double left = (book->size.width - section.columns * (side + gap) + gap) / 2;
    double pitch = side + caption + GUTTER / 2.0 + (down - side) / 2;
    double top = MARGIN + HEADER + (height + GUTTER / 2.0 - section.rows * pitch) / 2 + caption;

    size_t per_page = (size_t)section.columns * (size_t)section.rows;
    for (size_t i = 0; i < book->shelf->count; i++) {
        int column = (int)(i % per_page) % section.columns;
        int row = (int)(i % per_page) / section.columns;
        double x = left + column * (side + gap);
        double y = top + row * pitch;
        draw_entry(printer, i, section.solved, (Square){x, y, side}, caption_size);
        if ((i + 1) % per_page == 0 || i + 1 == book->shelf->count)
            end_page(printer, section.heading);
    }
}

/* A long title grows upwards, and is set smaller if it would leave the page. */
static void print_title_page(Printer *printer, bool answers)
{
    const Book *book = printer->book;
    double room = book->size.width - 2 * MARGIN, height = book->size.height;
    double side = room * 0.55;
    Lettering title = {.size = 34, .room = room, .align = ALIGN_CENTRE, .bold = true};
    double rise =
        type_fit(book->type, printer->title, &title, height * 0.27 - MARGIN) - title.size * 1.4;
    draw_text(printer, printer->title, MARGIN, height * 0.27 - rise, title);

    Text words = {0};
    size_t count = book->shelf->count;
    text_add(&words, "%zu puzzle%s%s", count, count == 1 ? "" : "s",
             answers ? ", with answers" : "");
    draw_text(printer, words.chars, MARGIN, height * 0.27 + 34,
              small_line(14, room, ALIGN_CENTRE, 0.3));
    Taken first = shelf_take(book->shelf, book->shelf->entries);
    draw_grid(printer, first.puzzle, (Square){(book->size.width - side) / 2, height * 0.4, side});
    text_clear(&words);
    put_house_rule(&words, book->plan, first.puzzle);
    draw_text(printer, words.chars, MARGIN, height * 0.4 + side + 44,
              small_line(10, room, ALIGN_CENTRE, 0.3));
    taken_free(&first);
    text_free(&words);
    paper_end_page(printer->paper);
    printer->page++;
}

void print_sheets(const Book *book, const Output *output)
{
    const char *title = plan_text(book->plan, WHOLE_BOOK, KEY_TITLE, "Sudoku");
    bool answers = plan_says_yes(book->plan, WHOLE_BOOK, KEY_ANSWERS, true);
    int per_page = *plan_text(book->plan, WHOLE_BOOK, KEY_PER_PAGE, "4") - '0';
    int columns = per_page > 2 ? 2 : 1;
    Printer printer = {.book = book, .title = *title ? title : NULL};
    printer.paper = paper_pdf(output, book->size.width, book->size.height, printer.title);
    if (printer.title)
        print_title_page(&printer, answers);
    print_section(&printer,
                  (Section){book_words(book->plan, "Puzzles"), columns, per_page / columns, false});
    if (answers)
        print_section(&printer, (Section){"Answers", ANSWER_COLUMNS, ANSWER_ROWS, true});
    paper_finish(printer.paper);
}
