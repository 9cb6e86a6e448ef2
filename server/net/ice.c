#include "net/ice.h"

#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/buffer.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text.h"

// NULL if the list isn't UTF-8.
static json_t *split_urls(const char *list) {
    json_t *urls = json_array();
    for (const char *url = list;; url++) {
        size_t size = strcspn(url, ",");
        if (json_array_append_new(urls, json_stringn(url, size)) != 0) {
            json_decref(urls);
            return NULL;
        }
        url += size;
        if (!*url) {
            return urls;
        }
    }
}

#define DIGITS "0123456789"

static bool skip(const char **text, const char *start) {
    bool has_it = strncmp(*text, start, strlen(start)) == 0;
    *text += has_it ? strlen(start) : 0;
    return has_it;
}

static bool skip_some(const char **text, const char *signs) {
    size_t size = strspn(*text, signs);
    *text += size;
    return size > 0;
}

static bool skip_host(const char **text) {
    if (skip(text, "[")) {
        return skip_some(text, DIGITS "ABCDEFabcdef:.") && skip(text, "]");
    }
    return skip_some(text, DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz.-");
}

static bool skip_port(const char **text) {
    return **text != '0' && strtol(*text, NULL, 10) <= UINT16_MAX && skip_some(text, DIGITS);
}

// RFC 7064 and RFC 7065.
static bool is_valid_url(const char *url, const char *scheme) {
    bool has_host = skip(&url, scheme) && (skip(&url, ":") || skip(&url, "s:")) && skip_host(&url);
    if (!has_host || (skip(&url, ":") && !skip_port(&url))) {
        return false;
    }
    bool is_transport = text_equal(url, "?transport=udp") || text_equal(url, "?transport=tcp");
    return !*url || (is_transport && text_equal(scheme, "turn"));
}

// One bad URL would keep a browser from making any connection.
bool ice_urls_are_valid(const char *list, const char *scheme) {
    json_t *urls = split_urls(list);
    bool valid = urls != NULL;
    for (size_t i = 0; i < json_array_size(urls); i++) {
        valid = valid && is_valid_url(json_string_value(json_array_get(urls, i)), scheme);
    }
    json_decref(urls);
    return valid;
}

// coturn's `use-auth-secret`: the name begins with its expiry, and the password signs the name.
static void put_credentials(json_t *server, const char *secret, int64_t expires_at_s) {
    Buffer name = {0};
    buffer_append_number(&name, (uint64_t)expires_at_s);
    buffer_append_text(&name, ":sandglass");
    unsigned char signature[SHA_DIGEST_LENGTH];
    HMAC(EVP_sha1(), secret, (int)strlen(secret), (const unsigned char *)name.data, name.size,
         signature, NULL);
    unsigned char base64[2 * SHA_DIGEST_LENGTH];
    EVP_EncodeBlock(base64, signature, sizeof signature);
    put_text(server, "username", name.data);
    put_text(server, "credential", (const char *)base64);
    buffer_free(&name);
}

json_t *ice_configuration(const IceOptions *options, int64_t unix_time_s) {
    json_t *configuration = json_object();
    json_t *servers = put_array(configuration, "iceServers");
    if (options->stun_urls) {
        put_json(append_object(servers), "urls", split_urls(options->stun_urls));
    }
    if (options->turn_urls) {
        json_t *server = append_object(servers);
        put_json(server, "urls", split_urls(options->turn_urls));
        put_credentials(server, options->turn_secret, unix_time_s + TURN_CREDENTIAL_LIFETIME_S);
    }
    put_text(configuration, "iceTransportPolicy", options->relay_only ? "relay" : "all");
    return configuration;
}

json_t *ice_describe_now(const void *options) {
    return ice_configuration(options, time(NULL));
}
