#include "print/shelf.h"

#include <errno.h>
#include <stdlib.h>

#include "frame/puzzle.h"
#include "input/json_feed.h"

Shelf shelf_new(int chapter_count)
{
    Shelf shelf = {.file = tmpfile(),
                   .entries = must(calloc(MOST_PUZZLES, sizeof(Entry))),
                   .chapters = must(calloc((size_t)chapter_count, sizeof(Chapter))),
                   .chapter_count = chapter_count};
    if (!shelf.file)
        fail("cannot make a temporary file: %s", strerror(errno));
    return shelf;
}

void shelf_free(Shelf *shelf)
{
    for (Chapter *chapter = shelf->chapters; chapter < shelf->chapters + shelf->chapter_count;
         chapter++) {
        for (size_t i = 0; i < chapter->statements.length / sizeof(Statement); i++)
            free(((Statement *)chapter->statements.chars)[i].text);
        text_free(&chapter->statements);
    }
    free(shelf->chapters);
    free(shelf->entries);
    fclose(shelf->file);
}

Entry *shelf_add(Shelf *shelf, Entry entry, const char *texts)
{
    entry.offset = ftell(shelf->file);
    if (fwrite(texts, entry.length, 1, shelf->file) != 1 || fflush(shelf->file) != 0)
        ending_failed_write("a temporary file", errno);
    shelf->chapters[entry.chapter].count++;
    shelf->has_variants |= !entry.is_classic;
    shelf->has_hints |= entry.has_hint;
    shelf->entries[shelf->count] = entry;
    return &shelf->entries[shelf->count++];
}

static int compare(long a, long b)
{
    return (a > b) - (a < b);
}

static int by_chapter(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    return a->chapter != b->chapter ? compare(a->chapter, b->chapter)
                                    : compare(a->offset, b->offset);
}

static int by_difficulty(const void *first, const void *second)
{
    const Entry *a = first, *b = second;
    return a->level != b->level   ? compare(a->level, b->level)
           : a->score != b->score ? compare(a->score, b->score)
                                  : compare(a->offset, b->offset);
}

void shelf_arrange(Shelf *shelf, const Plan *plan)
{
    qsort(shelf->entries, shelf->count, sizeof(Entry), by_chapter);
    size_t first = 0;
    for (int i = 0; i < shelf->chapter_count; first += shelf->chapters[i++].count) {
        shelf->chapters[i].first = first;
        if (plan->path && strcmp(plan_text(plan, i, KEY_ORDER, "rising"), "rising") == 0)
            qsort(shelf->entries + first, shelf->chapters[i].count, sizeof(Entry), by_difficulty);
    }
}

static nonet_puzzle *puzzle_from_json(const char *text)
{
    json_t *object = must(json_loads(text, JSON_DECODE_INT_AS_REAL, NULL));
    nonet_puzzle *puzzle = must(json_feed_puzzle(object));
    json_decref(object);
    return puzzle;
}

Taken shelf_take(const Shelf *shelf, const Entry *entry)
{
    char *texts = must(malloc(entry->length));
    if (fseek(shelf->file, entry->offset, SEEK_SET) != 0 ||
        fread(texts, entry->length, 1, shelf->file) != 1)
        fail("cannot read a temporary file: %s", strerror(errno));
    const char *solution = texts + strlen(texts) + 1;
    return (Taken){(entry->is_classic ? puzzle_from_line : puzzle_from_json)(texts), texts,
                   solution, solution + strlen(solution) + 1};
}

void taken_free(Taken *taken)
{
    nonet_puzzle_free(taken->puzzle);
    free(taken->definition);
}

void taken_solve(Taken *taken)
{
    for (int cell = 0; taken->solution[cell]; cell++)
        nonet_puzzle_enter(taken->puzzle, cell,
                           (int)strcspn(NONET_SYMBOLS, (char[]){taken->solution[cell], 0}));
}
