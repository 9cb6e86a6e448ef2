#include "net/ice.h"

#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>
#include <regex.h>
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

static bool is_valid_url(const regex_t *form, const char *url) {
    enum {
        PORT_GROUP = 3
    };
    regmatch_t groups[PORT_GROUP + 1];
    if (regexec(form, url, PORT_GROUP + 1, groups, 0) != 0) {
        return false;
    }
    regoff_t port_at = groups[PORT_GROUP].rm_so;
    return port_at < 0 || strtol(url + port_at, NULL, 10) <= UINT16_MAX;
}

// RFC 7064 and RFC 7065. One bad URL would keep a browser from making any connection.
bool ice_urls_are_valid(const char *list, const char *scheme) {
    Buffer pattern = {0};
    buffer_format(&pattern, "^%ss?:([A-Za-z0-9.-]+|\\[[0-9A-Fa-f:.]+\\])(:([1-9][0-9]{0,4}))?%s$",
                  scheme, text_equal(scheme, "turn") ? "(\\?transport=(udp|tcp))?" : "");
    regex_t form;
    if (regcomp(&form, pattern.data, REG_EXTENDED) != 0) {
        out_of_memory();
    }
    json_t *urls = split_urls(list);
    bool valid = urls != NULL;
    for (size_t i = 0; i < json_array_size(urls); i++) {
        valid = valid && is_valid_url(&form, json_string_value(json_array_get(urls, i)));
    }
    json_decref(urls);
    regfree(&form);
    buffer_free(&pattern);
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
