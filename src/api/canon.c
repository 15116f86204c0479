#include "grid/canon.h"

#include <ctype.h>
#include <string.h>

#include "api/transform_text.h"
#include "search/search.h"

static char *write_list(char *text, char letter, const uint8_t list[9])
{
    *text++ = letter;
    for (int i = 0; i < 9; i++)
        *text++ = digit_char(list[i]);
    *text++ = '-';
    return text;
}

static void invert(const uint8_t list[9], uint8_t inverse[9])
{
    for (uint8_t i = 0; i < 9; i++)
        inverse[list[i]] = i;
}

void write_transform(const Transform *transform, char text[NONET_TRANSFORM_SIZE])
{
    uint8_t rows[9];
    uint8_t columns[9];
    invert(transform->rows, rows);
    invert(transform->columns, columns);
    if (transform->transposed) {
        *text++ = 't';
        *text++ = '-';
    }
    text = write_list(text, 'r', rows);
    text = write_list(text, 'c', columns);
    write_list(text, 'd', transform->digits)[-1] = '\0';
}

static nonet_status read_transform(const char *text, Transform *transform)
{
    static const char letters[] = "rcdt";
    static const char separators[] = "-,; ";
    Transform listed = transform_identity();
    uint8_t *lists[] = {listed.rows, listed.columns, listed.digits};
    unsigned seen = 0;
    while (*(text += strspn(text, separators))) {
        const char *letter = strchr(letters, tolower((unsigned char)*text++));
        /* Transposing comes first, so it may not be written later. */
        if (!letter || bits_has(seen, (int)(letter - letters)) || (*letter == 't' && seen))
            return NONET_ERROR_INPUT;
        seen |= 1U << (letter - letters);
        if (*letter == 't') {
            listed.transposed = true;
            continue;
        }
        if (strspn(text, "123456789") != 9)
            return NONET_ERROR_INPUT;
        for (int i = 0; i < 9; i++)
            lists[letter - letters][i] = (uint8_t)(*text++ - '1');
    }
    if (!seen)
        return NONET_ERROR_INPUT;
    if (!transform_is_symmetry(&listed))
        return NONET_ERROR_ARGUMENT;
    *transform = listed;
    invert(listed.rows, transform->rows);
    invert(listed.columns, transform->columns);
    return NONET_OK;
}

void nonet_transform_random(uint64_t seed, uint64_t index, char transform[NONET_TRANSFORM_SIZE])
{
    Random random = random_stream(seed, index);
    Transform drawn = transform_random(&random);
    write_transform(&drawn, transform);
}

nonet_status nonet_puzzle_transform(nonet_puzzle *puzzle, const char *transform)
{
    if (puzzle->variant)
        return NONET_ERROR_UNSUPPORTED;
    Transform read;
    nonet_status status = read_transform(transform, &read);
    if (status == NONET_OK)
        *puzzle = transform_puzzle(&read, puzzle);
    return status;
}

static void report(const Canon *canon, char *transform, uint32_t *automorphisms)
{
    if (transform)
        write_transform(&canon->transform, transform);
    if (automorphisms)
        *automorphisms = canon->automorphisms;
}

static Canon write_givens_form(const int8_t givens[CELL_COUNT], char *form)
{
    Canon canon = canon_of_givens(givens);
    int8_t image[CELL_COUNT];
    transform_givens(&canon.transform, givens, image);
    line_of_givens(image, form);
    return canon;
}

static Canon write_marks_form(const Digits marks[CELL_COUNT], char *form)
{
    Canon canon = canon_of_marks(marks);
    Digits image[CELL_COUNT];
    transform_marks(&canon.transform, marks, image);
    line_of_marks(image, form);
    return canon;
}

void nonet_canon(const nonet_puzzle *puzzle, char form[NONET_FORM_SIZE],
                 char transform[NONET_TRANSFORM_SIZE], uint32_t *automorphisms)
{
    if (puzzle->variant) {
        *form = '\0';
        report(&(Canon){.transform = transform_identity()}, transform, automorphisms);
        return;
    }
    int8_t givens[CELL_COUNT];
    puzzle_givens(puzzle, givens);

    /* Where a pencil-mark grid's solved cells settle the solution, its marks are only notes. */
    bool by_givens =
        puzzle->basis == NONET_BASIS_GIVENS || (puzzle->basis == NONET_BASIS_SOLVED_CELLS &&
                                                search_solve_givens(givens, NULL) == NONET_UNIQUE);
    Canon canon =
        by_givens ? write_givens_form(givens, form) : write_marks_form(puzzle->allowed, form);
    report(&canon, transform, automorphisms);
}

void nonet_canon_line(const char cells[81], char form[82], char transform[NONET_TRANSFORM_SIZE],
                      uint32_t *automorphisms)
{
    int8_t givens[CELL_COUNT];
    for (Cell cell = 0; cell < CELL_COUNT; cell++) {
        uint8_t digit = (uint8_t)(cells[cell] - '1');
        givens[cell] = (int8_t)(digit | -(digit >= DIGIT_COUNT));
    }
    Canon canon = write_givens_form(givens, form);
    report(&canon, transform, automorphisms);
}
