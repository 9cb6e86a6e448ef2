#!/bin/sh
# Sandglass.exe under Wine. scripts/dist/test.sh sets that up.
exec wine "$(dirname "$0")/../../build/dist/Sandglass.exe" "$@"
