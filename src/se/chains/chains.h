/* The chain rules as steps of the path. They share a Chainer's memory, and each expects the earlier
 * ones to have found nothing at this position. */
#pragma once

#include "se/rules.h"
#include "support/monitor.h"

/* NULL when memory runs out. */
Chainer *se_chainer_new(void);
void se_chainer_free(Chainer *chainer);

/* Begins a puzzle. The monitor may be NULL. */
void se_chainer_start(Chainer *chainer, const Monitor *monitor);

/* Not NONET_OK once a rule has been cancelled or run out of memory; it then finds nothing. */
nonet_status se_chainer_status(const Chainer *chainer);

RuleFinder se_find_static_chain;
RuleFinder se_find_nishio;
RuleFinder se_find_multiple_chain;
RuleFinder se_find_dynamic_chain; /* the query's size is the level of nesting */
