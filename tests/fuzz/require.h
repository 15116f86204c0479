/* The promises that several targets hold Nonet to. Unlike assert, they hold in every build. */
#pragma once

#include <nonet.h>

#define REQUIRE(claim) ((claim) ? (void)0 : require_failed("%s:%d: %s", __FILE__, __LINE__, #claim))

__attribute__((format(printf, 1, 2))) _Noreturn void require_failed(const char *format, ...);

void require_same(const char *what, const char *one, const char *other);

/* Valid UTF-8, with no control character but the tab. */
void require_line(const char *text);

/* These two free the text, which the library gave. */
void require_json(char *text);
void require_xml(char *text);

/* An error comes with a message of one line, and success with none. Frees the message. */
void require_explained(nonet_status status, char *message);

/* All the words and pictures of a proved step are well formed. `choice` picks the settings. */
void require_presentable(const nonet_step *step, uint32_t choice);

/* The step keeps each of the first few solutions of its position. */
void require_sound(const nonet_step *step);
