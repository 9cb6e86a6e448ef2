// The routes under /api/. `rest` is the path after the route's own.
#pragma once

#include "net/http.h"

void api_create_room(Exchange *exchange, const char *rest);
void api_read_terms(Exchange *exchange, const char *rest);
void api_serve_deck(Exchange *exchange, const char *rest);
