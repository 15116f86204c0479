/* Keeps what users wrote as text, wherever it is written next. Bytes that are not UTF-8 become
 * U+FFFD. */
#pragma once

#include "support/text.h"

/* On one line: control characters other than the tab become spaces. */
void escape_line(Text *text, const char *chars, size_t length);

/* A JSON string, quotes included. */
void escape_json(Text *text, const char *string);

/* JSON as it is, but with an escape for each character beyond ASCII. */
void escape_beyond_ascii(Text *text, const char *json);

/* For an XML element or attribute. */
void escape_xml(Text *text, const char *string);

/* A CSV field that no spreadsheet takes for a formula. */
void escape_csv(Text *text, const char *string);
