#include "print/book.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "frame/puzzle.h"
#include "print/paper.h"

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
    nonet_picture *picture;
    int page;
} Printer;

typedef struct {
    const char *heading;
    int columns, rows;
    bool solved;
} Section;

static void draw_grid(Printer *printer, const BookPuzzle *entry, bool solved, double x, double y,
                      double side)
{
    nonet_puzzle *puzzle = puzzle_from_line(entry->cells);
    for (int cell = 0; cell < 81 && solved; cell++)
        nonet_puzzle_enter(puzzle, cell, entry->solution[cell] - '0');
    must_succeed(nonet_picture_draw(printer->picture, puzzle));
    paper_picture(printer->paper, printer->picture, x, y, side);
    nonet_puzzle_free(puzzle);
}

static void draw_caption(Printer *printer, size_t index, bool solved, double x, double baseline,
                         double side, double size)
{
    char caption[32];
    snprintf(caption, sizeof caption, "%zu", index + 1);
    paper_text(printer->paper, caption, x + 1, baseline, (Lettering){size, true, 0, 0, side / 2});
    if (solved || !printer->book->levels)
        return;
    snprintf(caption, sizeof caption, "%s", printer->book->puzzles[index].level);
    caption[0] = (char)toupper(caption[0]);
    paper_text(printer->paper, caption, x + side - 1, baseline,
               (Lettering){size * 0.85, false, 0.3, 1, side / 2});
}

static void end_page(Printer *printer, const char *heading)
{
    const Book *book = printer->book;
    double room = book->width - 2 * MARGIN;
    char number[16];
    snprintf(number, sizeof number, "%d", ++printer->page);
    if (book->title)
        paper_text(printer->paper, book->title, MARGIN, MARGIN,
                   (Lettering){9, false, 0.35, 0, room * 0.8});
    paper_text(printer->paper, heading, book->width - MARGIN, MARGIN,
               (Lettering){9, false, 0.35, 1, room * 0.2});
    paper_text(printer->paper, number, book->width / 2, book->height - MARGIN + FOOTER,
               (Lettering){9, false, 0.35, 0.5, room});
    paper_end_page(printer->paper);
}

/* The grids are as large as their slots allow, and share out the height that is left. */
static void print_section(Printer *printer, Section section)
{
    const Book *book = printer->book;
    double caption_size = section.solved ? 9 : section.columns == 1 ? 14 : 11;
    double caption = caption_size * 1.6;
    double height = book->height - 2 * MARGIN - HEADER - FOOTER;
    double across = (book->width - 2 * MARGIN + GUTTER) / section.columns - GUTTER;
    double down = (height + GUTTER / 2.0) / section.rows - GUTTER / 2.0 - caption;
    double side = across < down ? across : down;
    double gap = GUTTER + (across - side) / 2;
    double left = (book->width - section.columns * (side + gap) + gap) / 2;
    double pitch = side + caption + GUTTER / 2.0 + (down - side) / 2;
    double top = MARGIN + HEADER + (height + GUTTER / 2.0 - section.rows * pitch) / 2 + caption;

    size_t per_page = (size_t)section.columns * (size_t)section.rows;
    for (size_t i = 0; i < book->count; i++) {
        int column = (int)(i % per_page) % section.columns;
        int row = (int)(i % per_page) / section.columns;
        double x = left + column * (side + gap);
        double y = top + row * pitch;
        draw_caption(printer, i, section.solved, x, y - caption_size * 0.4, side, caption_size);
        draw_grid(printer, &book->puzzles[i], section.solved, x, y, side);
        if ((i + 1) % per_page == 0 || i + 1 == book->count)
            end_page(printer, section.heading);
    }
}

static void print_title_page(Printer *printer)
{
    const Book *book = printer->book;
    double room = book->width - 2 * MARGIN;
    double side = room * 0.55;
    char subtitle[64];
    snprintf(subtitle, sizeof subtitle, "%zu puzzle%s%s", book->count, book->count == 1 ? "" : "s",
             book->answers ? ", with answers" : "");
    paper_text(printer->paper, book->title, book->width / 2, book->height * 0.27,
               (Lettering){34, true, 0, 0.5, room});
    paper_text(printer->paper, subtitle, book->width / 2, book->height * 0.27 + 34,
               (Lettering){14, false, 0.3, 0.5, room});
    draw_grid(printer, book->puzzles, false, (book->width - side) / 2, book->height * 0.4, side);
    paper_text(
        printer->paper,
        "Fill the grid so that every row, column and box holds each of the digits 1 to 9 once.",
        book->width / 2, book->height * 0.4 + side + 44, (Lettering){10, false, 0.3, 0.5, room});
    paper_end_page(printer->paper);
    printer->page++;
}

void book_print(const Book *book, const Output *output)
{
    Printer printer = {book, paper_pdf(output, book->width, book->height, book->title),
                       must(nonet_picture_new()), 0};
    nonet_picture_set(printer.picture, "theme", "print");
    nonet_picture_set(printer.picture, "labels", "no");
    if (book->title)
        print_title_page(&printer);
    print_section(&printer, (Section){"Puzzles", book->columns, book->rows, false});
    if (book->answers)
        print_section(&printer, (Section){"Answers", ANSWER_COLUMNS, ANSWER_ROWS, true});
    nonet_picture_free(printer.picture);
    paper_finish(printer.paper);
}
