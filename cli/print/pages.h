/* The pages of an interior: mirrored margins, running heads, numbers, and text that flows down.
 *
 * A book is laid out at least twice, at first without paper, since pages refer to later ones and
 * the gutter depends on how many there are. */
#pragma once

#include "print/book.h"
#include "print/paper.h"

/* Where each part after the chapters starts. One pass fills them in for the next. */
typedef struct {
    int hints, answers, appendix;
    int techniques[MOST_TECHNIQUES];
} Starts;

/* Lengths are in points. */
typedef struct {
    const Book *book;
    const Plan *plan;
    Paper *paper; /* NULL while pages are only counted */
    Starts starts;
    bool large;
    double body, small; /* sizes of type */
    double gutter, width, top, bottom;

    int number;       /* of this page, from 1; odd ones are on the right */
    double left, y;   /* where the next thing goes */
    bool is_used;     /* something is on this page */
    bool is_opening;  /* so it has no running head */
    const char *head; /* of right-hand pages; NULL in front, where pages show no number either */
} Pages;

/* The least gutter for a book of so many pages. */
double gutter_for(int page_count);

/* Goes to the top of the first page. */
void pages_start(Pages *pages, double gutter);

/* Ends the page if anything is on it. */
void pages_turn(Pages *pages);

/* Also leaves a page blank if need be, so that the next is on the right. */
void pages_turn_to_right(Pages *pages);

/* Turns the page unless so much of it is left. */
void pages_need(Pages *pages, double height);

Lettering pages_lettering(const Pages *pages, double scale);

/* A paragraph and the space after it. It runs on over pages, and may be indented. */
void pages_flow(Pages *pages, const char *text, Lettering lettering, double indent);
void pages_paragraph(Pages *pages, const char *text);

/* It stays with what follows. */
void pages_heading(Pages *pages, const char *text, double scale);

/* Starts a part on a right-hand page, and returns its number. `above` may be NULL. */
int pages_open_part(Pages *pages, const char *above, const char *title);

/* One line, made to fit, at a place of its own. */
void pages_label(Pages *pages, const char *text, double x, double baseline, Lettering lettering);

/* The book's picture, in the middle of the width. */
void pages_picture(Pages *pages, double side);

/* ---- The parts ---- */

void print_puzzles(Pages *pages, int chapter);
void print_hints(Pages *pages);
void print_answers(Pages *pages);
void print_appendix(Pages *pages);

/* How cells are named, and how to read the picture of a step. */
void print_reading_guide(Pages *pages);
