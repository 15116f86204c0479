/* Writes the givens of a variant on one line or in rows. */
#include "formats/write_cells.h"

void write_sized_line(Text *text, const Variant *variant)
{
    for (int cell = 0; cell < variant->rules->cell_count; cell++)
        text_put_char(text, NONET_SYMBOLS[variant->givens[cell]]);
}

int write_box_height(const Rules *rules)
{
    int size = rules->size, width = 1;
    while (width < size && rules->region[width] == rules->region[0])
        width++;
    int height = size / width;
    for (int cell = 0; cell < rules->cell_count; cell++)
        if (size % width ||
            rules->region[cell] != cell / size / height * height + cell % size / width)
            return 0;
    return width > 1 ? height : 0;
}

static void write_border(Text *text, int size, int width)
{
    for (int column = 0; column < size; column++)
        text_put(text, column % width ? "--" : "+---");
    text_put(text, "+");
}

/* Without boxes, only the frame is drawn. */
void write_sized_grid(Text *text, const Variant *variant)
{
    int size = variant->rules->size, height = write_box_height(variant->rules);
    int width = height > 1 ? size / height : size;
    for (int cell = 0; cell < size * size; cell++) {
        if (cell % (size * (height > 1 ? height : size)) == 0) {
            write_border(text, size, width);
            text_put(text, "\n");
        }
        text_add(text, "%s%c %s", cell % width ? "" : "| ", NONET_SYMBOLS[variant->givens[cell]],
                 (cell + 1) % size ? "" : "|\n");
    }
    write_border(text, size, width);
}

/* An empty row would be taken for spacing, so it has dots. */
void write_sized_sheet(Text *text, const Variant *variant)
{
    int size = variant->rules->size;
    for (int row = 0; row < size; row++) {
        const uint8_t *givens = variant->givens + row * size;
        bool is_empty = true;
        for (int column = 0; column < size; column++)
            is_empty &= !givens[column];
        for (int column = 0; column < size; column++) {
            text_put(text, column ? "," : row ? "\n" : "");
            if (givens[column])
                text_put_number(text, givens[column]);
            else if (is_empty)
                text_put(text, ".");
        }
    }
}
