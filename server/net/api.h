// The routes under /api/.
#pragma once

#include "net/exchange.h"

void serve_new_room(Exchange *exchange);
void serve_list(Exchange *exchange);
void serve_practice(Exchange *exchange);
void serve_deck(Exchange *exchange);
