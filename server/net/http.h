// One HTTP exchange at a time on a connection: read the request, route it, send the response.
#pragma once

#include "net/connection.h"

void http_on_request(Connection *connection);
void http_on_body(Connection *connection, const void *data, size_t size);
void http_on_body_end(Connection *connection);
// Returns false to have the connection closed.
bool http_on_writable(Connection *connection);
void http_on_close(Connection *connection);
