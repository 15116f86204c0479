#include "print/techniques.h"

#include <nonet.h>
#include <pthread.h>
#include <string.h>

static const char *ids[MOST_TECHNIQUES];

/* What both lists have, they have in the same order. Only those for variants lack an example. */
static void merge_lists(void)
{
    size_t classic = 0, variant = 0;
    for (int count = 0; count < MOST_TECHNIQUES - 1; count++) {
        const char *next = nonet_variant_technique_id(variant);
        bool is_own = next && !*nonet_technique_info(next, NONET_TECHNIQUE_EXAMPLE);
        ids[count] = is_own ? next : nonet_technique_id(classic++);
        if (!ids[count])
            return;
        variant += next && strcmp(next, ids[count]) == 0;
    }
}

const char *technique_at(int index)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, merge_lists);
    return ids[index];
}

int technique_index(const char *id)
{
    int index = 0;
    while (technique_at(index) && strcmp(technique_at(index), id) != 0)
        index++;
    return index;
}
