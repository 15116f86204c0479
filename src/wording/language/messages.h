/* The catalogue of messages. The row
 *
 *     MESSAGE(no_place_left, "{house} has no place left for {digit:a}",
 *             (House, house), (Digit, digit))
 *
 * gives the id MESSAGE_no_place_left, and this function, which adds the message to a speech:
 *
 *     Phrases say_no_place_left(Speech *out, House house, Digit digit);
 *
 * It returns the speech, so that say_no_place_left(CLAUSE(out), ...) can be an argument. */
#pragma once

#include "wording/language/speech.h"

typedef enum {
#define MESSAGE(id, ...) MESSAGE_##id,
#include "wording/language/terms.def"
#define MESSAGE(id, ...) MESSAGE_##id,
#include "wording/language/messages.def"
    MESSAGE_COUNT
} Message;

typedef struct {
    const char *id, *english;
    const char *parameters; /* each name followed by a space */
} MessageInfo;

const MessageInfo *message_info(Message message);

/* EACH_PARAMETER(F, text, (a, b), (c, d)) is F(a, b) F(c, d), for up to eight pairs. */
/* clang-format off */
#define EACH_PARAMETER(F, ...) \
    TENTH(__VA_ARGS__, EACH_8, EACH_7, EACH_6, EACH_5, EACH_4, EACH_3, EACH_2, EACH_1, EACH_0, ) \
    (F, __VA_ARGS__)
#define TENTH(text, a, b, c, d, e, f, g, h, tenth, ...) tenth
#define EACH_0(F, text)
#define EACH_1(F, text, pair) F pair
#define EACH_2(F, text, pair, ...) F pair EACH_1(F, text, __VA_ARGS__)
#define EACH_3(F, text, pair, ...) F pair EACH_2(F, text, __VA_ARGS__)
#define EACH_4(F, text, pair, ...) F pair EACH_3(F, text, __VA_ARGS__)
#define EACH_5(F, text, pair, ...) F pair EACH_4(F, text, __VA_ARGS__)
#define EACH_6(F, text, pair, ...) F pair EACH_5(F, text, __VA_ARGS__)
#define EACH_7(F, text, pair, ...) F pair EACH_6(F, text, __VA_ARGS__)
#define EACH_8(F, text, pair, ...) F pair EACH_7(F, text, __VA_ARGS__)
/* clang-format on */

#define DECLARE_PARAMETER(Type, name) , Type name
#define MESSAGE(id, ...)                                                                           \
    Phrases say_##id(Speech *out EACH_PARAMETER(DECLARE_PARAMETER, __VA_ARGS__));
#include "wording/language/messages.def"
