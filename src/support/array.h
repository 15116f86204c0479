/* Growth for arrays that keep their own count and capacity. */
#pragma once

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Returns the array with room for one more element than `count`, or NULL, leaving it as it was. */
static inline void *array_with_room(void *array, int count, int *capacity, size_t element_size)
{
    if (count < *capacity)
        return array;
    int wanted = 2 * count + 16;
    void *grown = realloc(array, (size_t)wanted * element_size);
    if (grown)
        *capacity = wanted;
    return grown;
}

/* The same, and it adds the element. It takes the address of the array's pointer. False when memory
 * runs out. */
static inline bool array_append(void *address, int *count, int *capacity, const void *element,
                                size_t element_size)
{
    char *array;
    memcpy(&array, address, sizeof array);
    array = array_with_room(array, *count, capacity, element_size);
    if (!array)
        return false;
    memcpy(address, &array, sizeof array);
    memcpy(array + (size_t)(*count)++ * element_size, element, element_size);
    return true;
}
