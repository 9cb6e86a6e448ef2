#include "games/rotation.h"

int rotation_next_index(const Rotation *rotation, const SeatSet *order) {
    int successor = 0;
    for (int i = 0; i < order->count; i++) {
        if (order->numbers[i] == rotation->holder) {
            return (i + 1) % order->count;
        }
        if (order->numbers[i] == rotation->successor) {
            successor = i;
        }
    }
    return successor;
}

void rotation_give(Rotation *rotation, int holder, const SeatSet *order) {
    rotation->holder = holder;
    if (order->count > 0) {
        rotation->successor = order->numbers[rotation_next_index(rotation, order)];
    }
}

json_t *rotation_save(const Rotation *rotation) {
    return json_pack("{so so}", "holder", json_index(rotation->holder), "successor",
                     json_index(rotation->successor));
}

Rotation rotation_load(Fields *fields, const char *name) {
    Fields saved = fields_object(fields, name);
    Rotation rotation = {.holder = fields_index(&saved, "holder", MAX_SERIAL)};
    rotation.successor = fields_index(&saved, "successor", MAX_SERIAL);
    return rotation;
}
