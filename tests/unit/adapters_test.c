// Which of a laptop's addresses phones are sent to.
#include "net/adapters.h"

#include "base/memory.h"
#include "support/check.h"

typedef struct {
    char *name;
    const char *address;
    const char *maker;
} Adapter;

#define CARD "\x3C\x22\xFB"
#define TUNNEL "\0\0\0"

static void assert_ranked(const Adapter *adapters, size_t count, const char *expected) {
    uv_interface_address_t interfaces[MAX_ADAPTERS] = {0};
    for (size_t i = 0; i < count; i++) {
        interfaces[i].name = adapters[i].name;
        interfaces[i].is_internal = strcmp(adapters[i].name, "lo") == 0;
        memcpy(interfaces[i].phys_addr, adapters[i].maker, 3);
        uv_ip4_addr(adapters[i].address, 0, &interfaces[i].address.address4);
    }
    Adapters ranked = adapters_rank(interfaces, (int)count);
    Buffer listed = {0};
    buffer_append_text(&listed, "");
    for (int i = 0; i < ranked.count; i++) {
        buffer_append_text(&listed, i > 0 ? " " : "");
        address_write_host(&ranked.items[i], &listed);
    }
    assert_string_equal(listed.data, expected);
    buffer_free(&listed);
}

static void the_wifi_comes_before_every_kind_of_virtual_adapter(void **state) {
    (void)state;
    static const Adapter VIRTUAL[] = {
        {"docker0", "192.168.7.7", CARD},
        {"vEthernet (WSL)", "192.168.7.7", CARD},
        {"VMware Network Adapter VMnet8", "192.168.7.7", CARD},
        {"OpenVPN Data Channel Offload", "192.168.7.7", CARD},
        {"Ethernet 2", "192.168.7.7", "\x0A\x00\x27"},
        {"Ethernet 3", "192.168.7.7", "\x00\xFF\x31"},
        {"Office", "192.168.7.7", TUNNEL},
        {"utun4", "192.168.7.7", TUNNEL},
    };
    for (size_t i = 0; i < COUNT_OF(VIRTUAL); i++) {
        Adapter adapters[] = {VIRTUAL[i], {"WLAN", "10.4.0.23", CARD}};
        assert_ranked(adapters, COUNT_OF(adapters), "10.4.0.23 192.168.7.7");
    }
}

static void a_hotspot_comes_after_the_wifi_and_before_a_cable_to_nowhere(void **state) {
    (void)state;
    static const Adapter ADAPTERS[] = {
        {"Ethernet", "169.254.3.9", CARD},
        {"Local Area Connection* 2", "192.168.137.1", CARD},
        {"Wi-Fi", "172.20.1.5", CARD},
    };
    assert_ranked(ADAPTERS, COUNT_OF(ADAPTERS), "172.20.1.5 192.168.137.1 169.254.3.9");
}

static void inside_a_virtual_machine_its_own_adapter_comes_first(void **state) {
    (void)state;
    static const Adapter ADAPTERS[] = {{"docker0", "172.17.0.1", CARD},
                                       {"eth0", "10.0.0.8", "\x00\x15\x5D"}};
    assert_ranked(ADAPTERS, COUNT_OF(ADAPTERS), "10.0.0.8 172.17.0.1");
}

static void loopback_is_no_network(void **state) {
    (void)state;
    assert_ranked(&(Adapter){"lo", "127.0.0.1", TUNNEL}, 1, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wifi_comes_before_every_kind_of_virtual_adapter),
        cmocka_unit_test(a_hotspot_comes_after_the_wifi_and_before_a_cable_to_nowhere),
        cmocka_unit_test(inside_a_virtual_machine_its_own_adapter_comes_first),
        cmocka_unit_test(loopback_is_no_network),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
