#include "hub/tickets.h"

#include "base/memory.h"
#include "hub/link.h"

struct Ticket {
    TokenHash hash;
    Token token;
    int64_t expires_at_ms;
};

Refusal tickets_issue(Link *link, const json_t *message) {
    (void)message;
    Hub *hub = link->open->hub;
    Tickets *tickets = &link->open->tickets;
    if (!tickets->by_device) {
        tickets->by_device = allocate(MAX_DEVICES, sizeof(Ticket));
    }
    Token text = token_draw(&hub->setup.random);
    tickets->last_expiry_ms = hub->now_ms + TICKET_LIFETIME_MS;
    tickets->by_device[link->device] =
        (Ticket){token_hash(text.text), link->token, tickets->last_expiry_ms};
    link_send(link, json_pack("{ss ss}", "type", "ticket", "ticket", text.text));
    return ACCEPTED;
}

bool tickets_redeem(OpenRoom *open, const char *text, Token *token) {
    TokenHash hash = token_hash(text);
    for (int device = 0; open->tickets.by_device && device < MAX_DEVICES; device++) {
        Ticket *ticket = &open->tickets.by_device[device];
        if (token_hash_equal(&ticket->hash, &hash) && open->hub->now_ms < ticket->expires_at_ms) {
            *token = ticket->token;
            *ticket = (Ticket){0};
            return true;
        }
    }
    return false;
}
