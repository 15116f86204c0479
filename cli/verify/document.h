/* Reads the step format back, through the library's step builder. */
#pragma once

#include <jansson.h>
#include <nonet.h>

/* The key of a size or rule that classic Sudoku lacks, or NULL. It lasts as long as the document.
 */
const char *document_unknown_rule(const json_t *document);

/* Each returns NULL, or else a static phrase that names what cannot be read or is not proved. */
const char *document_position(const json_t *document, nonet_puzzle **position);
const char *document_step(const json_t *object, const nonet_puzzle *position, nonet_step **step);

bool document_says(const json_t *object, const char *key, const char *word);

/* Whether the key is there, with anything but this number. */
bool document_misstates(const json_t *object, const char *key, json_int_t number);
