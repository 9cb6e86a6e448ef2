#include "net/invite.h"

#include "base/json.h"
#include "net/adapters.h"
#include "net/own_urls.h"
#include "net/qr.h"

static const char CHOICE[] = "address=";

// The likeliest, unless the query names another that the machine still has.
static const Address *chosen_among(const Adapters *adapters, const char *query) {
    Address wanted;
    bool has_wish = strncmp(query, CHOICE, strlen(CHOICE)) == 0 &&
                    address_parse(query + strlen(CHOICE), &wanted);
    for (int i = 0; has_wish && i < adapters->count; i++) {
        if (address_equal(&adapters->items[i], &wanted)) {
            return &adapters->items[i];
        }
    }
    return &adapters->items[0];
}

static void put_addresses(json_t *invite, const Adapters *adapters) {
    json_t *addresses = put_array(invite, "own_addresses");
    for (int i = 0; i < adapters->count; i++) {
        char text[INET6_ADDRSTRLEN];
        address_to_text(&adapters->items[i], text);
        json_array_append_new(addresses, json_string(text));
    }
}

void serve_invite(Exchange *exchange, RoomCode code, bool as_qr) {
    Buffer base = {0};
    const Request *request = &exchange->request;
    // Only the person at this machine learns of its other networks.
    bool has_choice = request->is_local && net_finds_own_address(request->net);
    Adapters adapters = has_choice ? adapters_find() : (Adapters){0};
    if (adapters.count > 0) {
        net_write_url_at(request->net, chosen_among(&adapters, request->query), &base);
    } else {
        request_write_base_url(request, &base);
    }
    json_t *invite = json_pack("{ss++ ss++}", "url", base.data, "r/", code.text, "tv_url",
                               base.data, "tv/", code.text);
    if (has_choice) {
        put_addresses(invite, &adapters);
    }
    Buffer secure = {0};
    bool has_secure = net_write_secure_url(request->net, base.data, &secure);
    buffer_format(&secure, "r/%s", code.text);
    put_text(invite, "secure_url", has_secure ? secure.data : NULL);
    buffer_free(&secure);
    buffer_free(&base);
    if (as_qr) {
        response_set(&exchange->response, 200, "image/svg+xml");
        qr_write_svg(json_string_value(json_object_get(invite, "url")), &exchange->response.body);
        json_decref(invite);
    } else {
        response_set_json(&exchange->response, 200, invite);
    }
}
