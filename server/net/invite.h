// The addresses that lead other devices into a room, as JSON or as a QR code.
#pragma once

#include "net/exchange.h"

void serve_invite(Exchange *exchange, RoomCode code, bool as_qr);
