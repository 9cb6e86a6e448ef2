// The STUN and TURN servers through which browsers find each other across the internet.
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

// Each text is NULL if it isn't given. A list of URLs has commas between them.
typedef struct {
    const char *stun_urls;
    const char *turn_urls;
    const char *turn_secret;
    bool relay_only;
} IceOptions;

// Whether each URL of the list is one that browsers take. `scheme` is "stun" or "turn".
bool ice_urls_are_valid(const char *list, const char *scheme);
// A new RTCConfiguration, with TURN credentials that expire TURN_CREDENTIAL_LIFETIME_S after
// `unix_time_s`.
json_t *ice_configuration(const IceOptions *options, int64_t unix_time_s);
// The hub's `ice.describe`, for an IceOptions.
json_t *ice_describe_now(const void *options);
