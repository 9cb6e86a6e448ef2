#!/bin/sh
# Builds the named downloads, or all of them, into build/dist.
set -eu
cd "$(dirname "$0")/../.."

target_of() {
    case $1 in
    Sandglass.exe) echo x86_64-windows-gnu ;;
    sandglass-linux-x86_64) echo x86_64-linux-musl ;;
    sandglass-linux-aarch64) echo aarch64-linux-musl ;;
    sandglass-macos-arm64) echo aarch64-macos.11.0 ;;
    sandglass-macos-x86_64) echo x86_64-macos.11.0 ;;
    *) echo "There is no download $1." >&2 && exit 2 ;;
    esac
}

[ $# -gt 0 ] || set -- Sandglass.exe sandglass-linux-x86_64 sandglass-linux-aarch64 \
    sandglass-macos-arm64 sandglass-macos-x86_64
mkdir -p build/dist
for file in "$@"; do
    target=$(target_of "$file")
    folder=build/download/$target
    scripts/dist/build-libraries.sh "$target"
    [ -f "$folder/build.ninja" ] || cmake -S download -B "$folder" -G Ninja --log-level=WARNING \
        -DCMAKE_TOOLCHAIN_FILE=zig.cmake -DZIG_TARGET="$target"
    cmake --build "$folder" -j "${JOBS:-1}"
    case $file in *.exe) built=sandglass.exe ;; *) built=sandglass ;; esac
    install "$folder/$built" "build/dist/$file"
done
