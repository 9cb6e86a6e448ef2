#include "hub/live/tickets.h"

#include <sodium/crypto_hash_sha256.h>
#include <sodium/utils.h>
#include <string.h>

#include "base/memory.h"
#include "hub/live/replies.h"
#include "hub/state/link.h"

enum {
    SEAL_BYTES = crypto_hash_sha256_BYTES
};

_Static_assert(SEAL_BYTES == sizeof(Token) - 1, "A seal covers a whole token.");

struct Ticket {
    TokenHash hash;
    // Only the ticket's text opens it, so a stored ticket gives no token away.
    Token sealed;
    int64_t expires_at_ms;
};

// Seals a token, or opens a sealed one. The pad is used once, since each ticket is random.
static Token toggle_seal(Token token, const char *ticket) {
    Buffer key = {0};
    buffer_format(&key, "seal %s", ticket);
    uint8_t pad[SEAL_BYTES];
    crypto_hash_sha256(pad, (const uint8_t *)key.data, key.size);
    buffer_free(&key);
    for (int i = 0; i < SEAL_BYTES; i++) {
        token.text[i] = (char)(token.text[i] ^ pad[i]);
    }
    return token;
}

static void keep(Tickets *tickets, int device, Ticket ticket) {
    if (!tickets->by_device) {
        tickets->by_device = allocate(MAX_DEVICES, sizeof(Ticket));
    }
    tickets->by_device[device] = ticket;
    if (ticket.expires_at_ms > tickets->last_expiry_ms) {
        tickets->last_expiry_ms = ticket.expires_at_ms;
    }
}

Refusal tickets_issue(Link *link, const json_t *message) {
    (void)message;
    OpenRoom *open = link->open;
    Token text = token_draw(&open->hub->setup.random);
    keep(&open->tickets, link->device,
         (Ticket){token_hash(text.text), toggle_seal(link->token, text.text),
                  open->hub->now_ms + TICKET_LIFETIME_MS});
    json_t *answer = json_pack("{ss ss}", "type", "ticket", "ticket", text.text);
    if (open_room_is_shared(open)) {
        open_room_touch(open);
        replies_add(link, answer);
    } else {
        link_send(link, answer);
    }
    return ACCEPTED;
}

bool tickets_redeem(OpenRoom *open, const char *text, Token *token) {
    TokenHash hash = token_hash(text);
    for (int device = 0; open->tickets.by_device && device < MAX_DEVICES; device++) {
        Ticket *ticket = &open->tickets.by_device[device];
        if (token_hash_equal(&ticket->hash, &hash) && open->hub->now_ms < ticket->expires_at_ms) {
            *token = toggle_seal(ticket->sealed, text);
            *ticket = (Ticket){0};
            if (open_room_is_shared(open)) {
                open_room_touch(open);
            }
            return true;
        }
    }
    return false;
}

static json_t *save_ticket(const Ticket *ticket, int device, int64_t now_ms) {
    char sealed[2 * SEAL_BYTES + 1];
    sodium_bin2hex(sealed, sizeof sealed, (const uint8_t *)ticket->sealed.text, SEAL_BYTES);
    return json_pack("{si ss ss si}", "device", device, "hash", ticket->hash.text, "sealed", sealed,
                     "ms_left", (int)(ticket->expires_at_ms - now_ms));
}

char *tickets_save(const OpenRoom *open) {
    int64_t now_ms = open->hub->now_ms;
    if (open->tickets.last_expiry_ms <= now_ms) {
        return NULL;
    }
    json_t *saved = json_array();
    for (int device = 0; device < MAX_DEVICES; device++) {
        const Ticket *ticket = &open->tickets.by_device[device];
        if (now_ms < ticket->expires_at_ms) {
            json_array_append_new(saved, save_ticket(ticket, device, now_ms));
        }
    }
    Buffer text = {0};
    buffer_append_json(&text, saved);
    json_decref(saved);
    return text.data;
}

static void load_ticket(OpenRoom *open, const json_t *saved, int64_t saved_at_ms) {
    Fields fields = fields_of(saved);
    Ticket ticket = {0};
    int device = fields_int(&fields, "device", 0, MAX_DEVICES - 1);
    ticket.expires_at_ms = saved_at_ms + fields_int(&fields, "ms_left", 0, TICKET_LIFETIME_MS);
    fields_copy_text(&fields, "hash", ticket.hash.text, sizeof ticket.hash.text);
    const char *sealed = fields_text(&fields, "sealed");
    if (fields_ok(&fields) && sodium_hex2bin((uint8_t *)ticket.sealed.text, SEAL_BYTES, sealed,
                                             strlen(sealed), NULL, NULL, NULL) == 0) {
        keep(&open->tickets, device, ticket);
    }
}

void tickets_load(OpenRoom *open, const char *saved, int64_t age_ms) {
    json_t *tickets = saved ? json_loads(saved, 0, NULL) : NULL;
    for (size_t i = 0; i < json_array_size(tickets); i++) {
        load_ticket(open, json_array_get(tickets, i), open->hub->now_ms - age_ms);
    }
    json_decref(tickets);
}
