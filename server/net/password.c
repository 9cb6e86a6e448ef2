#include "net/password.h"

#include <stdlib.h>

#include "base/limits.h"
#include "base/text.h"
#include "room/token.h"

static const Rate WRONG_PASSWORD_RATE = {WRONG_PASSWORDS_PER_MINUTE, 60000, WRONG_PASSWORD_BURST};

// A phone's keyboard puts a space after a word, and copied text brings some along.
static TokenHash hash_of(const char *password) {
    char *trimmed = text_trimmed(password);
    TokenHash hash = token_hash(trimmed);
    free(trimmed);
    return hash;
}

// In constant time. Hashes are all as long, so not even the password's length shows.
static bool are_equal(const char *given, const char *password) {
    TokenHash left = hash_of(given);
    TokenHash right = hash_of(password);
    return token_hash_equal(&left, &right);
}

static Refusal try_password(Client *client, const char *given, const char *password) {
    if (!rate_allows(&client->wrong_passwords, WRONG_PASSWORD_RATE, net_now_ms())) {
        return REFUSED_TOO_MANY_PASSWORDS;
    }
    if (are_equal(given, password)) {
        return ACCEPTED;
    }
    rate_take(&client->wrong_passwords, WRONG_PASSWORD_RATE, net_now_ms());
    return REFUSED_WRONG_PASSWORD;
}

Refusal password_check(const Request *request) {
    const char *password = request->net->setup.options.room_password;
    if (!password) {
        return ACCEPTED;
    }
    const Buffer *body = &request->body;
    bool is_modest = json_text_is_modest(body->data, body->size);
    json_t *wish = is_modest ? json_loadb(body->data, body->size, 0, NULL) : NULL;
    const char *given = json_string_value(json_object_get(wish, "password"));
    Refusal refusal =
        given ? try_password(request->client, given, password) : REFUSED_NEED_PASSWORD;
    json_decref(wish);
    return refusal;
}
