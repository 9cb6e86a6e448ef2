// What a page asks outside any room, apart from how it asks. See docs/reference/interface.md.
#pragma once

#include "hub/hub.h"

// Reads a request for a new room into `creation`.
Refusal api_read_creation(const char *body, size_t size, Creation *creation);

// Sets `answer` to the list as it is understood, or to the refusal with its "problem".
Refusal api_read_list(const char *bytes, size_t size, Buffer *answer);
json_t *api_deck(const Language *language);
// Sets `answer` to a new answer to a question of practice, or to the refusal with its "field".
Refusal api_practise(const char *body, size_t size, json_t **answer);
