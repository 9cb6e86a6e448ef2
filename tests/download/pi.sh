#!/bin/sh
# The file for a Raspberry Pi, under qemu.
exec qemu-aarch64 "$(dirname "$0")/../../build/dist/sandglass-linux-aarch64" "$@"
