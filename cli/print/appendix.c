/* The techniques that the book's puzzles need. Each gets its lesson of the course; or, where there
 * is none or the book is not in English, its summary and an example. */
#include <jansson.h>
#include <strings.h>

#include "frame/json.h"
#include "frame/puzzle.h"
#include "print/pages.h"
#include "print/words.h"

enum {
    FIGURE_SIDE = 300 /* at which candidates have the least size for the press */
};

static double figure_side(const Pages *pages, double wanted)
{
    double side = pages->large || pages->width < wanted ? pages->width : wanted;
    double most = (pages->bottom - pages->top) * 0.62; /* which leaves room for its words */
    return side < most ? side : most;
}

static const char *string_in(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

/* On paper a figure is its last frame, with the words of all. */
static void print_figure(Pages *pages, const char *id, const json_t *frames, Lettering lettering)
{
    Text words = {0};
    size_t index;
    const json_t *frame;
    int last = 0;
    json_array_foreach(frames, index, frame)
    {
        text_add(&words, "%s%s", index ? " " : "", string_in(frame, "text"));
        last = (int)json_integer_value(json_object_get(frame, "number"));
    }
    if (pages->paper)
        must_succeed(nonet_picture_draw_lesson(pages->book->picture, id, last));
    pages_picture(pages, figure_side(pages, FIGURE_SIDE));
    pages_flow(pages, text_string(&words), lettering, 0);
    text_free(&words);
}

/* Returns the page on which it starts. */
static int print_lesson(Pages *pages, const char *id)
{
    json_t *lesson = json_take(nonet_lesson_json(id));
    const json_t *blocks = json_object_get(lesson, "blocks"), *block;
    Lettering lettering = pages_lettering(pages, 1);
    lettering.stars = true;
    pages_need(pages, (pages->bottom - pages->top) / 3);
    pages_heading(pages, string_in(lesson, "title"), 1.6);
    int page = pages->number;
    size_t index;
    json_array_foreach(blocks, index, block)
    {
        const char *kind = string_in(block, "kind"), *text = string_in(block, "text");
        if (!text && index + 1 == json_array_size(blocks))
            break; /* the figure of the usual mistake is not worth its page */
        if (strcmp(kind, "heading") == 0) {
            if (json_object_get(json_array_get(blocks, index + 1), "frames"))
                pages_need(pages, figure_side(pages, FIGURE_SIDE) + 4 * pages->body);
            pages_heading(pages, text, 1.1);
        } else if (strcmp(kind, "figure") == 0) {
            print_figure(pages, id, json_object_get(block, "frames"), lettering);
        } else if (strcmp(kind, "item") == 0) {
            pages_need(pages, 4.2 * pages->body);
            pages_label(pages, "•", pages->left, pages->y + lettering.size, lettering);
            pages_flow(pages, text, lettering, 1.2 * pages->body);
        } else {
            pages_flow(pages, text, lettering, 0);
        }
    }
    json_decref(lesson);
    return page;
}

/* A technique for variants has no example of its own, so it gets a step from one of the book's
 * puzzles, if the path there has one. */
static const nonet_step *find_example(const Pages *pages, const char *id, nonet_steps **steps)
{
    const Shelf *shelf = pages->book->shelf;
    const char *example = nonet_technique_info(id, NONET_TECHNIQUE_EXAMPLE);
    nonet_options *options = must(nonet_options_new());
    nonet_options_set(options, "language", plan_language(pages->plan));
    if (*example) {
        nonet_puzzle *puzzle = puzzle_from_line(example);
        must_succeed(nonet_options_only(options, id));
        must_succeed(nonet_hint(puzzle, options, steps));
        nonet_puzzle_free(puzzle);
    } else {
        Taken taken = shelf_take(shelf, &shelf->first_to_need[technique_index(id)]);
        must_succeed(nonet_options_set(options, "order", id));
        must_succeed(nonet_explain(taken.puzzle, options, steps));
        taken_free(&taken);
    }
    nonet_options_free(options);
    const nonet_step *step;
    size_t index = 0;
    while ((step = nonet_steps_get(*steps, index)) && strcmp(nonet_step_technique(step), id) != 0)
        index++;
    return step;
}

static int print_summary(Pages *pages, const char *id)
{
    nonet_steps *steps;
    const nonet_step *step = find_example(pages, id, &steps);
    Text title = {0};
    put_technique_title(&title, pages->plan, id);

    /* Clues leave less room for candidates. */
    bool is_classic = *nonet_technique_info(id, NONET_TECHNIQUE_EXAMPLE);
    double side = figure_side(pages, is_classic ? FIGURE_SIDE : pages->width);
    pages_need(pages, (step ? side : 0) + 9 * pages->body);
    pages_heading(pages, title.chars, 1.6);
    int page = pages->number;
    pages_paragraph(pages,
                    book_words(pages->plan, nonet_technique_info(id, NONET_TECHNIQUE_SUMMARY)));
    if (step) {
        must_succeed(nonet_picture_draw_step(pages->book->picture, step));
        pages_picture(pages, side);
        char *sentence = must(nonet_step_text(step, NONET_TEXT_SENTENCE));
        pages_paragraph(pages, sentence);
        nonet_free(sentence);
    }
    nonet_steps_free(steps);
    text_free(&title);
    return page;
}

void print_appendix(Pages *pages)
{
    const Plan *plan = pages->plan;
    bool has_lessons = strncasecmp(plan_language(plan), "en", 2) == 0;
    int lesson_pages[MOST_TECHNIQUES] = {0};
    pages->starts.appendix = pages_open_part(pages, NULL, book_words(plan, "Techniques"));
    pages_paragraph(
        pages,
        book_words(plan,
                   "These are the techniques that the puzzles in this book need, easiest first."));
    print_reading_guide(pages);
    nonet_picture_set(pages->book->picture, "labels", "yes");
    const char *id;
    for (int i = 0; (id = technique_at(i)); i++) {
        if (!pages->book->shelf->needs[i])
            continue;
        const char *lesson = nonet_technique_info(id, NONET_TECHNIQUE_LESSON);
        int *lesson_page = has_lessons && *lesson ? &lesson_pages[technique_index(lesson)] : NULL;
        if (lesson_page && !*lesson_page)
            *lesson_page = print_lesson(pages, lesson);
        pages->starts.techniques[i] = lesson_page ? *lesson_page : print_summary(pages, id);
    }
    nonet_picture_set(pages->book->picture, "labels", "no");
}
