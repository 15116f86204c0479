/* Text, under the names that some files still use. */
#pragma once

#include "frame/text.h"

#define Buffer Text
#define buffer_grow text_grow
#define buffer_extend text_extend
#define buffer_append text_append
#define buffer_put text_put
#define buffer_put_char text_put_char
#define buffer_put_number text_put_number
#define buffer_take text_take
#define buffer_add text_add
#define buffer_add_list text_add_list
#define buffer_string text_string
#define buffer_free text_free
