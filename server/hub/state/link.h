// One connection to a room, and its send queue.
#pragma once

#include "hub/state/open_room.h"

// A link's part in the call.
typedef struct {
    // New with each joining, so that a signal never reaches a later one. 0 outside the call.
    int64_t number;
    bool microphone;
    bool camera;
    // It has asked to join, and needs the host to let it in.
    bool is_waiting;
} CallMember;

// What a device has used of its limits. Between two links, its room keeps them.
struct Meters {
    RateMeter work;
    RateMeter commands;
    RateMeter ink;
    RateMeter signals;
    RateMeter cheers;
    // Counts the messages that were over a limit.
    RateMeter flood;
};

// A frame that is sent in pieces. Links that ask for the same one share it.
typedef struct {
    int holders;
    // Equal for equal frames, within one room.
    int64_t key;
    Buffer text;
} LargeFrame;

// A link is let in only by a read that began after it came. So it never meets a room that had
// already moved on, and may have applied a command that the device is about to send again.
typedef enum {
    ADMISSION_AWAITS_NEXT_READ,
    ADMISSION_AWAITS_THIS_READ,
    ADMISSION_GRANTED,
} Admission;

struct Link {
    OpenRoom *open;
    Link *next;
    void *socket;
    LinkStatus status;
    Refusal farewell;
    Admission admission;
    // The read of a picture that it has asked for, or NULL.
    Read *read;
    // NONE before hello, and once the link is closing.
    int device;
    bool welcomed;
    // Its last view was from inside the room, and not from the door.
    bool is_inside;
    // The device's, for a ticket to hand on.
    Token token;
    CallMember call;

    // Messages with commas between them.
    Buffer outbox;
    LargeFrame *large;
    size_t large_sent;
    bool view_is_stale;
    uint64_t view_hash;
    // The next entry of the ink log that this link needs.
    int ink_cursor;
    bool owes_ink_synced;

    Account *account;
    Meters meters;
    bool has_complained;
    bool pings;
    int64_t heard_at_ms;
};

void link_send_text(Link *link, const Buffer *text);
// Takes the message over. A link that is closing, or too far behind, takes no more.
void link_send(Link *link, json_t *message);
// The large frame with this key that another link of the room is sending, or NULL.
LargeFrame *link_find_large(const OpenRoom *open, int64_t key);
// Sends a message as a large frame if it is large. These two refuse while another is on its way.
Refusal link_send_any_size(Link *link, int64_t key, const Buffer *text);
Refusal link_share_large(Link *link, LargeFrame *frame);
// An error without an id.
void link_complain(Link *link, Refusal refusal);
// For messages that have no answer: a run of refused ones gets one error.
void link_complain_once(Link *link, Refusal refusal);
// For a message over a limit. It closes a link that keeps sending them.
void link_count_flood(Link *link);
void link_wake(Link *link);
// Gives back what the link holds of its room, which keeps the device's meters.
void link_leave_room(Link *link);
bool link_is_live(const Link *link);
// The device's live link, or NULL.
Link *link_of_device(const OpenRoom *open, int device);

json_t *error_message(Refusal refusal);
