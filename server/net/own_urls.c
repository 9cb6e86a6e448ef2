#include "net/own_urls.h"

#include <string.h>
#include <strings.h>

#include "net/adapters.h"
#include "net/connection.h"

void net_write_url_at(const Net *net, const Address *address, Buffer *out) {
    buffer_append_text(out, "http://");
    if (address_is_wildcard(address)) {
        buffer_append_text(out, "localhost");
    } else {
        address_write_host(address, out);
    }
    buffer_format(out, ":%d%s", net->http.port, net->setup.options.public_url.path);
}

void net_write_local_url(const Net *net, Buffer *out) {
    net_write_url_at(net, &net->setup.options.listen, out);
}

bool net_knows_phone_url(const Net *net) {
    const NetOptions *options = &net->setup.options;
    return options->public_url.origin[0] || !options->own_address_is_unknown;
}

bool net_finds_own_address(const Net *net) {
    const NetOptions *options = &net->setup.options;
    return !options->public_url.origin[0] && !options->own_address_is_unknown &&
           address_is_wildcard(&options->listen);
}

bool net_reaches_phones(const Net *net) {
    return !net_finds_own_address(net) || adapters_find().count > 0;
}

void net_write_phone_url(const Net *net, Buffer *out) {
    const PublicUrl *public_url = &net->setup.options.public_url;
    if (public_url->origin[0]) {
        buffer_format(out, "%s%s", public_url->origin, public_url->path);
    } else if (net_finds_own_address(net)) {
        Adapters adapters = adapters_find();
        Address address = adapters.count > 0 ? adapters.items[0] : address_of_loopback();
        net_write_url_at(net, &address, out);
    } else {
        net_write_local_url(net, out);
    }
}

bool net_write_secure_url(const Net *net, const char *plain_url, Buffer *out) {
    if (strncasecmp(plain_url, "https:", strlen("https:")) == 0) {
        buffer_append_text(out, plain_url);
        return true;
    }
    if (net->setup.options.https_port == NONE) {
        return false;
    }
    const char *host = plain_url + strlen("http://");
    size_t size = host[0] == '[' ? strcspn(host, "]/") + 1 : strcspn(host, ":/");
    buffer_format(out, "https://%.*s:%d%s", (int)size, host, net->https.port, strchr(host, '/'));
    return true;
}
