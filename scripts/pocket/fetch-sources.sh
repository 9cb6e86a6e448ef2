#!/bin/sh
# Unpacks the sources of the core's libraries into build/wasm/sources. They come from the system's own
# archive, so they match what the server links to.
set -eu
cd "$(dirname "$0")/../.."
. scripts/source-archive.sh

packages="jansson utf8proc libcsv snowball libsodium"
sources=$PWD/build/wasm/sources

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. Unpack each of these into $sources/NAME: $packages" >&2
    exit 1
fi

echo "Fetching into build/wasm/sources: $packages"
open_archive "$PWD/build/wasm/apt"
for package in $packages; do unpack_source "$package"; done
close_archive "$sources"
