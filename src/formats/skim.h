/* Works on bare puzzle lines at the speed of the solver, mostly sixteen characters at a time. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Whether all of at least 16 characters are digits or dots. */
bool skim_is_bare(const char *chars, size_t length);

/* Whether there is a digit among nine characters, and each digit k stands in place k. */
bool skim_is_sukaku_cell(const char *chars);

/* Whether the characters are a bare puzzle that calls for no closer look. */
bool skim_is_puzzle(const char *chars, size_t length);

/* As nonet_reader_skim. */
size_t skim_lines(const char *text, size_t length, size_t most, size_t *width, size_t *stride);

/* The rest take 81 cells. */

/* Anything but a digit becomes a dot. */
void skim_copy_with_dots(char *copy, const char *cells);

/* Whether `full` has a digit in every cell, and the givens' digit where they have no dot. */
bool skim_fills(const char *givens, const char *full);

/* Whether no digit is repeated in a house. */
bool skim_obeys_rules(const char *cells);
