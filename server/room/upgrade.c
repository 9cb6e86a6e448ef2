#include "room/upgrade.h"

#include "base/json.h"

static bool is_set(const json_t *object, const char *name) {
    return json_is_true(json_object_get(object, name));
}

static bool has_seat(const json_t *snapshot, const json_t *device) {
    const json_t *seats = json_object_get(snapshot, "seats");
    for (size_t i = 0; i < json_array_size(seats); i++) {
        if (json_equal(json_object_get(json_array_get(seats, i), "device"), device)) {
            return true;
        }
    }
    return false;
}

// Version 1 had no door, and a seat was enough for the call.
static void add_standing(const json_t *snapshot, json_t *device, int index) {
    json_t *number = json_integer(index);
    bool may_call = is_set(device, "admitted") ||
                    json_equal(json_object_get(snapshot, "host_device"), number) ||
                    (is_set(snapshot, "remote") && has_seat(snapshot, number));
    json_decref(number);
    const char *name = json_string_value(json_object_get(device, "last_name"));
    put_text(device, "name", name ? name : "");
    put_text(device, "standing", is_set(device, "kicked") ? "removed" : "member");
    put_text(device, "call", may_call && !is_set(device, "kicked") ? "allowed" : "undecided");
}

static void add_door(json_t *snapshot) {
    const json_t *devices = json_object_get(snapshot, "devices");
    for (size_t i = 0; i < json_array_size(devices); i++) {
        add_standing(snapshot, json_array_get(devices, i), (int)i);
    }
    json_object_set(snapshot, "first_host", json_object_get(snapshot, "host_device"));
    put_bool(snapshot, "stays_open", false);
    put_int(snapshot, "attended_at_ms", 0);
    put_array(snapshot, "bench");
}

json_t *upgrade_snapshot(const json_t *snapshot) {
    if (json_integer_value(json_object_get(snapshot, "version")) != 1) {
        return json_copy((json_t *)snapshot);
    }
    json_t *upgraded = json_deep_copy(snapshot);
    add_door(upgraded);
    put_int(upgraded, "version", 2);
    return upgraded;
}
