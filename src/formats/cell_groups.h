/* Cells that are joined into cages or regions, two at a time. */
#pragma once

/* Each cell starts with its own number as its label. */
static inline void groups_start(int *labels, int cell_count)
{
    for (int cell = 0; cell < cell_count; cell++)
        labels[cell] = cell;
}

static inline void groups_join(int *labels, int cell_count, int a, int b)
{
    int kept = labels[a], lost = labels[b];
    for (int cell = 0; cell < cell_count && kept != lost; cell++)
        labels[cell] = labels[cell] == lost ? kept : labels[cell];
}

/* Cells of one colour that share a side are one group. */
static inline void groups_by_colour(int *labels, int size, const int *colours)
{
    groups_start(labels, size * size);
    for (int cell = 0; cell < size * size; cell++) {
        if (cell % size && colours[cell] == colours[cell - 1])
            groups_join(labels, size * size, cell - 1, cell);
        if (cell >= size && colours[cell] == colours[cell - size])
            groups_join(labels, size * size, cell - size, cell);
    }
}
