/* The board is laid out on a sheet of places, counted in half cells: odd ones are cells, and even
 * ones the gaps around them. A row and a column on each side hold the clues outside the grid. */
#include "draw/text_board.h"

#include <stdio.h>
#include <string.h>

#include "draw/clue_art.h"

#define BOLD "1"
#define FAINT "2"
#define CYAN "36"
#define BOLD_RED "1;31"

enum {
    CELL_WIDTH = 5,
    PITCH = CELL_WIDTH + 1,
    MOST_ROWS = 2 * MAX_SIZE + 3,
    MOST_COLUMNS = PITCH * (MAX_SIZE + 2) + 1
};

typedef struct {
    char bytes[4];
    const char *style;
    bool is_label; /* no other clue may write over it */
} Glyph;

typedef struct {
    const Rules *rules;
    int cage_of[MAX_GRID_CELLS]; /* the first clue that cages it, from 1 */
    bool listed[MAX_CLUES];      /* those that found no room, and are spelled out in the key */
    Glyph glyphs[MOST_ROWS][MOST_COLUMNS];
} Sheet;

/* The middle of a place. */
static Glyph *glyph_at(Sheet *sheet, int y, int x)
{
    return &sheet->glyphs[y + 1][PITCH + x * PITCH / 2];
}

static Point place_of(const Sheet *sheet, int cell)
{
    return (Point){2 * (cell % sheet->rules->size) + 1, 2 * (cell / sheet->rules->size) + 1};
}

static void set_glyph(Glyph *glyph, const char *bytes, const char *style)
{
    if (glyph->is_label)
        return;
    snprintf(glyph->bytes, sizeof glyph->bytes, "%s", bytes);
    glyph->style = style;
}

static int glyph_size(const char *text)
{
    int size = 1;
    while ((text[size] & 0xC0) == 0x80)
        size++;
    return size;
}

static int glyph_count(const char *text)
{
    int count = 0;
    for (; *text; text += glyph_size(text))
        count++;
    return count;
}

static bool put_label(Glyph *start, const char *text, const char *style)
{
    for (int i = 0; i < glyph_count(text); i++)
        if (start[i].is_label)
            return false;
    for (; *text; text += glyph_size(text), start++) {
        *start = (Glyph){.style = style, .is_label = true};
        memcpy(start->bytes, text, (size_t)glyph_size(text));
    }
    return true;
}

typedef enum {
    BORDER_NONE,
    BORDER_CAGE,
    BORDER_THROUGH_CAGE, /* of a region */
    BORDER_REGION
} Border;

static Border border_at(const Sheet *sheet, int y, int x)
{
    int size = sheet->rules->size;
    if (y < 0 || x < 0 || y > 2 * size || x > 2 * size)
        return BORDER_NONE;
    if (y == 0 || x == 0 || y == 2 * size || x == 2 * size)
        return BORDER_REGION;
    int a = (y - 1) / 2 * size + (x - 1) / 2, b = y / 2 * size + x / 2;
    bool one_cage = sheet->cage_of[a] == sheet->cage_of[b];
    if (sheet->rules->region[a] == sheet->rules->region[b])
        return one_cage ? BORDER_NONE : BORDER_CAGE;
    return one_cage && sheet->cage_of[a] ? BORDER_THROUGH_CAGE : BORDER_REGION;
}

static const char *corner_at(const Sheet *sheet, int y, int x)
{
    static const char *const light[] = {" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                        "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    static const char *const heavy[] = {" ", "╹", "╻", "┃", "╸", "┛", "┓", "┫",
                                        "╺", "┗", "┏", "┣", "━", "┻", "┳", "╋"};
    Border arms[] = {border_at(sheet, y - 1, x), border_at(sheet, y + 1, x),
                     border_at(sheet, y, x - 1), border_at(sheet, y, x + 1)};
    int cages = 0, regions = 0;
    for (int i = 0; i < 4; i++) {
        cages |= (arms[i] == BORDER_CAGE) << i;
        regions |= (arms[i] > BORDER_CAGE) << i;
    }
    return regions ? heavy[regions] : light[cages];
}

static void put_borders(Sheet *sheet)
{
    static const char *const upright[] = {" ", "│", "┇", "┃"}, *const level[] = {" ", "─", "┅",
                                                                                 "━"};
    for (int y = 0; y <= 2 * sheet->rules->size; y++) {
        for (int x = y % 2 ? 0 : 1; x <= 2 * sheet->rules->size; x += 2)
            for (int i = y % 2 ? 0 : -CELL_WIDTH / 2; i <= (y % 2 ? 0 : CELL_WIDTH / 2); i++)
                set_glyph(glyph_at(sheet, y, x) + i,
                          (y % 2 ? upright : level)[border_at(sheet, y, x)], NULL);
        for (int x = 0; y % 2 == 0 && x <= 2 * sheet->rules->size; x += 2)
            set_glyph(glyph_at(sheet, y, x), corner_at(sheet, y, x), NULL);
    }
}

/* The nearest of a terminal's six colours. */
static const char *style_of(const Look *look)
{
    static const char *const styles[] = {FAINT, "31", "32", "33", "34", "35", "36", FAINT};
    return styles[(look->colour >> 23 & 1) | (look->colour >> 14 & 2) | (look->colour >> 5 & 4)];
}

static bool put_tag(Sheet *sheet, int cell, const Look *look)
{
    Point at = place_of(sheet, cell);
    Glyph *middle = glyph_at(sheet, at.y, at.x);
    char tag[] = {look->tag, 0};
    return middle[2].bytes[0] == look->tag || middle[-2].bytes[0] == look->tag ||
           put_label(middle + 2, tag, style_of(look)) || put_label(middle - 2, tag, style_of(look));
}

static void put_end(Sheet *sheet, int cell, Sign sign, const char *style)
{
    Point at = place_of(sheet, cell);
    if (sign == SIGN_NONE || sign == SIGN_ARROWHEAD)
        return;
    set_glyph(glyph_at(sheet, at.y, at.x) - 1, sign == SIGN_DIAMOND ? "<" : "(", style);
    set_glyph(glyph_at(sheet, at.y, at.x) + 1, sign == SIGN_DIAMOND ? ">" : ")", style);
}

static const char *pointer_to(int rows, int columns)
{
    static const char *const pointers[] = {"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
    return pointers[3 * rows + columns + 4];
}

/* A line with a sign at its start alone has a direction, which each link shows. */
static bool put_line(Sheet *sheet, const Clue *clue, const Look *look)
{
    static const char *const links[] = {"╲", "║", "╱", "═", "", "═", "╱", "║", "╲"};
    bool directed = look->sign != look->end_sign, fits = clue->head_count <= 1;
    for (int i = 0; i < clue->head_count || i == 0; i++)
        put_end(sheet, clue->cells[i], look->sign, style_of(look));
    put_end(sheet, clue->cells[clue->cell_count - 1], look->end_sign, style_of(look));
    for (int i = 1; i < clue->cell_count; i++) {
        Point from = place_of(sheet, clue->cells[i - 1]), to = place_of(sheet, clue->cells[i]);
        Point gap = midway(from, to), step = {gap.x - from.x, gap.y - from.y};
        if (abs(step.x) > 1 || abs(step.y) > 1) {
            fits = false;
            continue;
        }
        const char *link = directed ? pointer_to(step.y, step.x) : links[3 * step.y + step.x + 4];
        Glyph *glyph = glyph_at(sheet, gap.y, gap.x);
        fits &= strcmp(glyph->bytes, link) == 0 || put_label(glyph, link, style_of(look));
    }
    return fits;
}

/* A dot, a quadruple or a clue outside the grid. */
static bool put_value(Sheet *sheet, const Clue *clue, const Look *look)
{
    ClueForm form = rule_info(clue->rule)->form;
    ClueLabel label = clue_label(clue, look);
    Point at = {0, 0};
    int count = form == FORM_EDGE || form == FORM_CORNER ? clue->cell_count : 1;
    for (int i = 0; i < count; i++)
        at = shifted(at, place_of(sheet, clue->cells[i]).x, place_of(sheet, clue->cells[i]).y);
    at = (Point){at.x / count - 2 * clue->column_step, at.y / count - 2 * clue->row_step};
    for (int i = 0; form == FORM_CORNER && i < 4; i++)
        label.chars[i] = clue->digits[i] ? NONET_SYMBOLS[clue->digits[i]] : '\0';

    const char *before[] = {
        [SIGN_WHITE_DOT] = "○", [SIGN_BLACK_DOT] = "●", [SIGN_CIRCLE] = "(", [SIGN_FRAME] = "["};
    const char *after = look->sign == SIGN_CIRCLE  ? ")"
                        : look->sign == SIGN_FRAME ? "]"
                        : look->sign == SIGN_ARROWHEAD
                            ? pointer_to(clue->row_step, clue->column_step)
                            : "";
    char text[32];
    snprintf(text, sizeof text, "%s%s%s", before[look->sign] ? before[look->sign] : "", label.chars,
             after);
    return glyph_count(text) <= PITCH && (at.x % 2 == 0 || at.y % 2 == 0 || count == 1) &&
           put_label(glyph_at(sheet, at.y, at.x) - (glyph_count(text) - 1) / 2, text, BOLD);
}

static bool put_cage(Sheet *sheet, const Clue *clue, const Look *look)
{
    int number = (int)(clue - sheet->rules->clues) + 1, first = clue->cells[0];
    for (int i = 0; i < clue->cell_count; i++) {
        if (sheet->cage_of[clue->cells[i]])
            return false;
        first = clue->cells[i] < first ? clue->cells[i] : first;
    }
    for (int i = 0; i < clue->cell_count; i++)
        sheet->cage_of[clue->cells[i]] = number;
    Point at = place_of(sheet, first);
    return clue->value <= 0 ||
           put_label(glyph_at(sheet, at.y - 1, at.x) - 2, clue_label(clue, look).chars, "33");
}

/* Returns whether the sheet shows all that there is to it. */
static bool put_clue(Sheet *sheet, const Clue *clue)
{
    const Rules *rules = sheet->rules;
    Look look = clue_look(rules, clue);
    ClueForm form = rule_info(clue->rule)->form;
    bool fits = form != FORM_TWINS;
    for (int i = 0; look.slope && i < rules->size; i++)
        put_tag(sheet, i * rules->size + (look.slope > 0 ? i : rules->size - 1 - i), &look);
    for (int i = 0; look.tag && i < clue->cell_count; i++)
        fits &= put_tag(sheet, clue->cells[i], &look);
    if (look.caged)
        return put_cage(sheet, clue, &look);
    if (form == FORM_LINE || form == FORM_ARROW)
        return put_line(sheet, clue, &look) && fits && !*clue_label(clue, &look).chars;
    if (form == FORM_EDGE || form == FORM_CORNER || form == FORM_OUTSIDE || form == FORM_DIAGONAL)
        return put_value(sheet, clue, &look);
    return fits;
}

static void put_digit(Sheet *sheet, int cell, TextCell shown, bool ansi)
{
    Point at = place_of(sheet, cell);
    Glyph *middle = glyph_at(sheet, at.y, at.x);
    set_glyph(middle, shown.digit ? (char[]){NONET_SYMBOLS[shown.digit], 0} : "·",
              shown.alarming ? BOLD_RED
              : shown.given  ? BOLD
              : shown.digit  ? CYAN
                             : FAINT);
    if (shown.alarming && !ansi) {
        set_glyph(middle - 1, "[", NULL);
        set_glyph(middle + 1, "]", NULL);
    }
}

static bool is_blank(const Glyph *glyph)
{
    return glyph->bytes[0] == '\0' || glyph->bytes[0] == ' ';
}

static void write_sheet(Text *out, const Sheet *sheet, bool ansi)
{
    int left = PITCH;
    for (int y = 0; y < MOST_ROWS; y++)
        for (int x = 0; x < left; x++)
            left = is_blank(&sheet->glyphs[y][x]) ? left : x;
    for (int y = 0; y < MOST_ROWS; y++) {
        const Glyph *row = sheet->glyphs[y];
        int end = MOST_COLUMNS;
        while (end && is_blank(&row[end - 1]))
            end--;
        for (const Glyph *glyph = row + left; glyph < row + end; glyph++) {
            if (ansi && glyph->style)
                text_add(out, "\033[%sm%s\033[0m", glyph->style, glyph->bytes);
            else
                text_put(out, is_blank(glyph) ? " " : glyph->bytes);
        }
        if (end)
            text_put_char(out, '\n');
    }
}

static void write_listed(Text *out, const Rules *rules, const Clue *clue)
{
    text_put(out, "\n ");
    if (clue->value != NO_VALUE)
        text_add(out, " %d:", clue->value);
    for (int i = 0; i < 4 && clue->digits[i]; i++)
        text_add(out, " %d%s", clue->digits[i], i == 3 || !clue->digits[i + 1] ? ":" : "");
    for (int i = 0; i < clue->cell_count; i++)
        text_add(out, "%s r%dc%d", i && i == clue->head_count ? " =" : "",
                 clue->cells[i] / rules->size + 1, clue->cells[i] % rules->size + 1);
}

static void write_key(Text *out, const Sheet *sheet)
{
    const Rules *rules = sheet->rules;
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        if (!rule_set_has(rules->used, rule))
            continue;
        const RuleInfo *info = rule_info(rule);
        if (info->look.tag)
            text_add(out, "%c: ", info->look.tag);
        else if (info->form == FORM_OUTSIDE && info->look.sign)
            text_put(out, info->look.sign == SIGN_FRAME ? "[ ]: " : "( ): ");
        text_put(out, info->title);
        for (int i = 0; i < rules->clue_count; i++)
            if (rules->clues[i].rule == rule && sheet->listed[i])
                write_listed(out, rules, &rules->clues[i]);
        text_put_char(out, '\n');
    }
}

void write_text_board(Text *out, const Rules *rules, const TextCell *cells, bool ansi)
{
    Sheet *sheet = calloc(1, sizeof *sheet);
    if (!sheet) {
        out->failed = true;
        return;
    }
    sheet->rules = rules;
    for (int i = 0; i < rules->clue_count; i++)
        sheet->listed[i] = !put_clue(sheet, &rules->clues[i]);
    put_borders(sheet);
    for (int cell = 0; cell < rules->cell_count; cell++)
        put_digit(sheet, cell, cells[cell], ansi);
    write_sheet(out, sheet, ansi);
    write_key(out, sheet);
    free(sheet);
}
