// Which address gives what. docs/reference/interface.md lists them.
#pragma once

#include "net/exchange.h"

// Sets the response, or `awaits_hub`.
void routes_answer(Exchange *exchange);
int64_t routes_body_limit(const Request *request);
