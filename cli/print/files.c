/* For those who do their own layout. */
#include <csv.h>
#include <errno.h>
#include <sys/stat.h>

#include "print/book.h"
#include "print/paper.h"

/* A spreadsheet would run what starts like a formula, unless an apostrophe comes first. */
static void put_field(Text *row, const char *text)
{
    Text field = {0};
    const char *first = text + strspn(text, " \t");
    text_add(&field, "%s%s", *first && strchr("=+-@", *first) ? "'" : "", text);
    size_t length = csv_write(NULL, 0, text_string(&field), field.length);
    text_put_char(row, ',');
    csv_write(text_extend(row, length), length, field.chars, field.length);
    text_free(&field);
}

static void put_page(Text *row, int page)
{
    text_add(row, ",%s", page ? DECIMAL(page) : "");
}

/* Numbers are padded, so that the names sort in the order of the book. */
static void save(const Book *book, const Taken *taken, const char *folder, const char *kind,
                 size_t index, const char *type, Text *row)
{
    Text path = {0};
    text_add(&path, "%s/%s-%0*zu.%s", folder, kind, (int)strlen(DECIMAL(book->shelf->count)),
             index + 1, type);
    must_succeed(nonet_picture_draw(book->picture, taken->puzzle));
    picture_save(path.chars, book->picture, taken->note,
                 strcmp(type, "pdf") == 0 ? PDF_SIDE : 2 * PNG_SIDE);
    text_add(row, ",%s", path.chars + strlen(folder) + 1);
    text_free(&path);
}

void print_files(const Book *book, const char *folder, const char *type)
{
    if (mkdir(folder, 0777) != 0 && errno != EEXIST)
        ending_failed_write(folder, errno);

    /* Only one file at a time may be open, so the table waits for the pictures. */
    Text table = {0};
    text_put(&table, "number,chapter,level,score,page,answer_page,puzzle_file,solution_file,puzzle,"
                     "solution,note\n");
    for (size_t i = 0; i < book->shelf->count; i++) {
        const Entry *entry = &book->shelf->entries[i];
        Taken taken = shelf_take(book->shelf, entry);
        text_put_number(&table, i + 1);
        put_field(&table, plan_text(book->plan, entry->chapter, KEY_CHAPTER, ""));
        if (entry->level == NO_LEVEL)
            text_put(&table, ",,");
        else
            text_add(&table, ",%s,%s", nonet_level_name((size_t)entry->level),
                     DECIMAL(entry->score));
        put_page(&table, entry->page);
        put_page(&table, entry->answer_page);
        save(book, &taken, folder, "puzzle", i, type, &table);
        taken_solve(&taken);
        save(book, &taken, folder, "solution", i, type, &table);
        put_field(&table, taken.definition);
        put_field(&table, taken.solution);
        put_field(&table, taken.note);
        text_put_char(&table, '\n');
        taken_free(&taken);
    }
    Text path = {0};
    text_add(&path, "%s/puzzles.csv", folder);
    output_save(path.chars, table.chars, table.length);
    text_free(&path);
    text_free(&table);
}
