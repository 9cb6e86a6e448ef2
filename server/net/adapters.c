#include "net/adapters.h"

#include <strings.h>

#include "base/memory.h"

typedef enum {
    USELESS,
    // It has found no router, or its name says that it is virtual.
    LAST_RESORT,
    // It looks virtual, as the only adapter inside a virtual machine may too.
    SUSPECT,
    // This machine is that network's router: for its own hotspot, or for something virtual.
    ROUTER,
    REAL,
    HOME,
} Rank;

static const char *const VIRTUAL_NAME_STARTS[] = {
    "docker", "podman", "cni", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "vmenet",
    "vnic",   "lx",     "tun", "tap", "utun",   "ppp",  "ipsec", "wg",   "zt",    "feth",
};

// Windows gives an adapter the name of its product.
static const char *const VIRTUAL_NAME_PARTS[] = {
    "vpn", "virtual", "vmware", "tailscale", "zerotier", "wireguard", "nordlynx", "hamachi", "warp",
};

enum {
    MAKER_BYTES = 3
};

// How hardware addresses begin, for adapters that Windows calls only "Ethernet 2".
static const unsigned char VIRTUAL_MAKERS[][MAKER_BYTES] = {
    {0x00, 0x00, 0x00}, // A tunnel has none.
    {0x0A, 0x00, 0x27}, // VirtualBox
    {0x00, 0x50, 0x56}, // VMware
    {0x00, 0x15, 0x5D}, // Hyper-V
    {0x00, 0x1C, 0x42}, // Parallels
    {0x00, 0x05, 0x9A}, // Cisco's VPN
    {0x00, 0x09, 0x0F}, // Fortinet's VPN
    {0x02, 0x50, 0x41}, // GlobalProtect
};

static bool starts_with_any(const char *text, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strncasecmp(text, words[i], strlen(words[i])) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_virtual_name(const char *name) {
    for (const char *rest = name; *rest; rest++) {
        if (starts_with_any(rest, VIRTUAL_NAME_PARTS, COUNT_OF(VIRTUAL_NAME_PARTS))) {
            return true;
        }
    }
    return starts_with_any(name, VIRTUAL_NAME_STARTS, COUNT_OF(VIRTUAL_NAME_STARTS));
}

static bool looks_virtual(const uv_interface_address_t *interface) {
    const unsigned char *hardware = (const unsigned char *)interface->phys_addr;
    for (size_t i = 0; i < COUNT_OF(VIRTUAL_MAKERS); i++) {
        if (memcmp(hardware, VIRTUAL_MAKERS[i], MAKER_BYTES) == 0) {
            return true;
        }
    }
    bool is_tap_driver = hardware[0] == 0x00 && hardware[1] == 0xFF;
    bool has_no_neighbours = interface->netmask.netmask4.sin_addr.s_addr == UINT32_MAX;
    return is_tap_driver || has_no_neighbours;
}

static Rank rank_of(const uv_interface_address_t *interface) {
    if (interface->is_internal || interface->address.address4.sin_family != AF_INET) {
        return USELESS;
    }
    const unsigned char *ip = (const unsigned char *)&interface->address.address4.sin_addr;
    if (has_virtual_name(interface->name) || (ip[0] == 169 && ip[1] == 254)) {
        return LAST_RESORT;
    }
    if (looks_virtual(interface)) {
        return SUSPECT;
    }
    if (ip[3] == 1) {
        return ROUTER;
    }
    return ip[0] == 192 && ip[1] == 168 ? HOME : REAL;
}

Adapters adapters_rank(const uv_interface_address_t *interfaces, int count) {
    Adapters ranked = {0};
    for (Rank rank = HOME; rank > USELESS; rank--) {
        for (int i = 0; i < count && ranked.count < MAX_ADAPTERS; i++) {
            if (rank_of(&interfaces[i]) == rank) {
                ranked.items[ranked.count++] =
                    address_of_ipv4(interfaces[i].address.address4.sin_addr);
            }
        }
    }
    return ranked;
}

Adapters adapters_find(void) {
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    uv_interface_addresses(&interfaces, &count);
    Adapters ranked = adapters_rank(interfaces, count);
    uv_free_interface_addresses(interfaces, count);
    return ranked;
}
