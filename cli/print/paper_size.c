#include "print/paper_size.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    INCH = 72,
    LEAST_SIDE = 4 * INCH,
    MOST_SIDE = 24 * INCH
};

static const char *past(const char *text, const char *word)
{
    text += strspn(text, " ");
    return strncasecmp(text, word, strlen(word)) == 0 ? text + strlen(word) : NULL;
}

/* A number, with a point or a comma, and then its unit in points, or 0 if it has none. */
static const char *read_length(const char *text, double *number, double *unit)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {{"inches", INCH},    {"in", INCH},        {"\"", INCH},
                 {"mm", INCH / 25.4}, {"cm", INCH / 2.54}, {"pt", 1}};
    char figures[16] = "";
    text += strspn(text, " ");
    size_t length = strspn(text, "0123456789.,");
    for (size_t i = 0; i < length && length < sizeof figures; i++)
        figures[i] = text[i] == ',' ? '.' : text[i];
    char *end;
    *number = strtod(figures, &end);
    *unit = 0;
    if (*end)
        *number = 0;
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        if (past(text + length, units[i].name)) {
            *unit = units[i].points;
            return past(text + length, units[i].name);
        }
    }
    return text + length;
}

bool paper_size_read(const char *text, PaperSize *size)
{
    static const char *const named[][2] = {
        {"a4", "595.28x841.89pt"}, {"a5", "148x210mm"}, {"b5", "176x250mm"}, {"letter", "8.5x11"}};
    for (size_t i = 0; i < sizeof named / sizeof *named; i++)
        if (strcasecmp(text, named[i][0]) == 0)
            text = named[i][1];
    double across, down;
    text = read_length(text, &size->width, &across);
    text = past(text, "x") ? past(text, "x") : past(text, "×");
    if (!text || *read_length(text, &size->height, &down))
        return false;
    down = down ? down : across ? across : INCH;
    size->width *= across ? across : down;
    size->height *= down;
    return size->width >= LEAST_SIDE && size->width <= MOST_SIDE && size->height >= LEAST_SIDE &&
           size->height <= MOST_SIDE;
}
