/* The pages of puzzles and of answers. */
#include "print/pages.h"

#include "print/words.h"
#include <sys/param.h>

/* In points. A cell of an answer has its digit at the least size for the press, or for large print.
 */
enum {
    LEAST_CELL = 24,
    LEAST_PUZZLE = 200,
    LEAST_LARGE_CELL = 44,
    LEAST_ANSWER_CELL = 12,
    LEAST_ANSWER = 100,
    LEAST_LARGE_ANSWER_CELL = 27,
    GAP = 12
};

typedef struct {
    int columns, rows;
    double above, below; /* the room for captions */
    double side;
} Slots;

static Slots slots_of(const Pages *pages, int columns, int rows, double above, double below)
{
    double across = (pages->width + GAP) / columns - GAP;
    double down = (pages->bottom - pages->top + GAP / 2.0) / rows - GAP / 2.0 - above - below;
    return (Slots){columns, rows, above, below, MIN(across, down)};
}

/* The grids share out the room that is left. */
static Square slot_at(const Pages *pages, const Slots *slots, int slot)
{
    double height = slots->above + slots->side + slots->below;
    double across = (pages->width + GAP) / slots->columns;
    double down = (pages->bottom - pages->top + GAP / 2.0) / slots->rows;
    int column = slot % slots->columns, row = slot / slots->columns;
    return (Square){pages->left + column * across + (across - GAP - slots->side) / 2,
                    pages->top + row * down + (down - GAP / 2.0 - height) / 2 + slots->above,
                    slots->side};
}

/* As many as are large enough, up to four, unless the plan says how many. */
static Slots puzzle_slots(const Pages *pages, int index)
{
    const Chapter *chapter = &pages->book->shelf->chapters[index];
    int wanted = *plan_text(pages->plan, index, KEY_PER_PAGE, "0") - '0';
    double least = chapter->breadth * (pages->large ? LEAST_LARGE_CELL : LEAST_CELL);
    double below = pages->small * 1.4 * (1 + chapter->has_notes + pages->large);
    for (int count = wanted ? wanted : 4;; count /= 2) {
        int columns = count > 2 ? 2 : 1;
        Slots slots = slots_of(pages, columns, count / columns, pages->body * 1.6, below);
        Slots turned = slots_of(pages, count / columns, columns, slots.above, below);
        slots = turned.side > slots.side ? turned : slots;
        if (wanted || count == 1 || (slots.side >= least && slots.side >= LEAST_PUZZLE))
            return slots;
    }
}

static void print_reference(Pages *pages, const char *words, int page, Square place,
                            double baseline, Align align)
{
    Text reference = {0};
    PUT_FILLED(&reference, words, DECIMAL(page));
    if (page)
        pages_label(pages, text_string(&reference), place.x + 1, baseline,
                    (Lettering){.size = pages->small, .room = place.side - 2, .align = align});
    text_free(&reference);
}

static void print_puzzle(Pages *pages, size_t index, Square place)
{
    const Book *book = pages->book;
    const Plan *plan = pages->plan;
    const Entry *entry = &book->shelf->entries[index];
    Taken taken = shelf_take(book->shelf, entry);
    Lettering caption = {.size = pages->body * 1.2, .room = place.side - 2, .bold = true};
    double baseline = place.y - pages->body * 0.4, leading = pages->small * 1.4;
    pages_label(pages, DECIMAL(index + 1), place.x + 1, baseline, caption);
    Text level = {0};
    if (entry->level != NO_LEVEL && plan_says_yes(plan, entry->chapter, KEY_LEVELS, true))
        put_level(&level, plan, entry->level);
    caption = (Lettering){.size = pages->body, .room = place.side - 2, .align = ALIGN_RIGHT};
    pages_label(pages, text_string(&level), place.x + 1, baseline, caption);
    text_free(&level);
    must_succeed(nonet_picture_draw(book->picture, taken.puzzle));
    paper_picture(pages->paper, book->picture, place);

    baseline = place.y + place.side + pages->small * 1.1;
    if (entry->shows_note) {
        caption = (Lettering){.size = pages->small, .room = place.side - 2, .align = ALIGN_START};
        pages_label(pages, taken.note, place.x + 1, baseline, caption);
        baseline += leading;
    }
    print_reference(pages, book_words(plan, "Hint: page {}"), entry->hint_page, place, baseline,
                    pages->large ? ALIGN_RIGHT : ALIGN_LEFT);
    baseline += pages->large && entry->hint_page ? leading : 0;
    print_reference(pages, book_words(plan, "Answer: page {}"), entry->answer_page, place, baseline,
                    ALIGN_RIGHT);
    taken_free(&taken);
}

void print_puzzles(Pages *pages, int chapter)
{
    const Shelf *shelf = pages->book->shelf;
    Slots slots = puzzle_slots(pages, chapter);
    for (size_t i = 0; i < shelf->chapters[chapter].count; i++) {
        size_t index = shelf->chapters[chapter].first + i;
        int slot = (int)i % (slots.columns * slots.rows);
        if (slot == 0)
            pages_turn(pages);
        pages->is_used = true;
        shelf->entries[index].page = pages->number;
        if (pages->paper)
            print_puzzle(pages, index, slot_at(pages, &slots, slot));
    }
}

static Slots answer_slots(const Pages *pages, int size)
{
    double cells = size * (size > 9 ? 8.0 / 7 : 1); /* two figures are set smaller */
    double least = cells * (pages->large ? LEAST_LARGE_ANSWER_CELL : LEAST_ANSWER_CELL);
    double above = pages->small * 1.4;
    least = MAX(least, LEAST_ANSWER * (1 + pages->large / 2.0));
    int columns = (int)((pages->width + GAP) / (least + GAP));
    int rows = (int)((pages->bottom - pages->top + GAP / 2.0) / (least + above + GAP / 2.0));
    return slots_of(pages, MAX(columns, 1), MAX(rows, 1), above, 0);
}

static void print_answer(Pages *pages, size_t index, Square place)
{
    const Book *book = pages->book;
    const Entry *entry = &book->shelf->entries[index];
    double baseline = place.y - pages->small * 0.35;
    pages_label(pages, DECIMAL(index + 1), place.x + 1, baseline,
                (Lettering){.size = pages->small, .room = place.side, .bold = true});
    print_reference(pages, book_words(pages->plan, "page {}"), entry->page, place, baseline,
                    ALIGN_RIGHT);
    Taken taken = shelf_take(book->shelf, entry);
    taken_solve(&taken);
    must_succeed(nonet_picture_draw(book->picture, taken.puzzle));
    paper_bare_grid(pages->paper, book->picture, entry->size, place);
    taken_free(&taken);
}

/* They start below the heading, and run on from chapter to chapter while the slots stay the same.
 */
void print_answers(Pages *pages)
{
    const Shelf *shelf = pages->book->shelf;
    pages->starts.answers = pages_open_part(pages, NULL, book_words(pages->plan, "Answers"));
    Slots last = answer_slots(pages, shelf->chapters[0].size);
    int slot = 0;
    while (slot < last.columns * last.rows &&
           slot_at(pages, &last, slot).y - last.above < pages->y - pages->body)
        slot++;
    for (size_t i = 0; i < shelf->count; i++, slot++) {
        Slots slots = answer_slots(pages, shelf->chapters[shelf->entries[i].chapter].size);
        if (slot == last.columns * last.rows || slots.columns != last.columns ||
            slots.rows != last.rows) {
            pages_turn(pages);
            slot = 0;
        }
        last = slots;
        pages->is_used = true;
        shelf->entries[i].answer_page = pages->number;
        if (pages->paper)
            print_answer(pages, i, slot_at(pages, &slots, slot));
    }
}
