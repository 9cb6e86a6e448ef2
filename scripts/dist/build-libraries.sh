#!/bin/sh
# Builds the server's libraries for one of zig's targets into build/cross/TARGET. Each is built once.
set -eu
cd "$(dirname "$0")/../.."

target=$1
jobs=${JOBS:-1}
toolchain=$PWD/download/zig.cmake
sources=$PWD/build/cross/sources
prefix=$PWD/build/cross/$target
cc="zig cc -target $target -g0 -ffunction-sections -fdata-sections -fstack-protector-strong"

# All that TLS 1.2 and 1.3, a certificate and TURN's passwords can do without.
openssl_without="afalgeng aria asm async autoerrinit autoload-config bf blake2 camellia capieng cast cmac cmp cms comp
    ct des dgram dh dsa dso dtls ec2m engine err filenames gost idea legacy md4 mdc2 module multiblock nextprotoneg
    ocb ocsp padlockeng psk rc2 rc4 rfc3779 rmd160 scrypt secure-memory seed shared siphash siv sm2 sm3 sm4 srp srtp
    ssl-trace tests ts ui-console whirlpool"

build_openssl() {
    case $target in
    *windows*) system=mingw64 ;;
    *macos*) system="BSD-generic64 -DOPENSSL_NO_APPLE_CRYPTO_RANDOM" ;;
    *) system=linux-generic64 ;;
    esac
    # OpenSSL's own folders are never read, since the program trusts no certificate.
    [ -f Makefile ] || CC=$cc CFLAGS="-Os -w" AR="zig ar" RANLIB="zig ranlib" \
        perl "$sources/openssl/Configure" $system --prefix=/nonexistent $(printf 'no-%s ' $openssl_without)
    make build_generated
    make -j "$jobs" libcrypto.a libssl.a
    cp libcrypto.a libssl.a "$prefix/lib"
    cp -r "$sources/openssl/include/openssl" include/openssl "$prefix/include"
}

with_cmake() {
    source=$1
    shift
    cmake -S "$sources/$source" -B . -G Ninja -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DZIG_TARGET="$target" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -DNDEBUG -w" "$@"
}

build_libuv() {
    with_cmake libuv1 -DLIBUV_BUILD_TESTS=OFF
    cmake --build . -j "$jobs" --target uv_a
    cp libuv_a.a "$prefix/lib/libuv.a"
    cp -r "$sources"/libuv1/include/* "$prefix/include"
}

build_sqlite() {
    # The first target writes the one C file for all.
    [ -f "$sources/sqlite3/sqlite3.c" ] ||
        make -C "$sources/sqlite3" -f Makefile.linux-gcc TOP=. BCC=cc sqlite3.c sqlite3.h
    $cc -Os -w -DSQLITE_OMIT_LOAD_EXTENSION -DSQLITE_OMIT_DEPRECATED -DSQLITE_DEFAULT_MEMSTATUS=0 \
        -DSQLITE_ENABLE_LOCKING_STYLE=0 -DSQLITE_WITHOUT_ZONEMALLOC -DHAVE_USLEEP -c "$sources/sqlite3/sqlite3.c" -o sqlite3.o
    zig ar rcs "$prefix/lib/libsqlite3.a" sqlite3.o
    cp "$sources/sqlite3/sqlite3.h" "$prefix/include"
}

websockets_without="WITH_SHARED WITH_HTTP2 WITH_LEJP WITH_LEJP_CONF WITH_DIR WITH_SYS_SMD UNIX_SOCK
    WITH_EVLIB_PLUGINS WITH_EXPORT_LWSTARGETS WITH_MINIMAL_EXAMPLES"

build_websockets() {
    case $target in *windows*) export LDFLAGS="-lws2_32 -lcrypt32" ;; esac
    with_cmake libwebsockets $(printf -- '-DLWS_%s=OFF ' $websockets_without) -DLWS_WITHOUT_TESTAPPS=ON \
        -DDISABLE_WERROR=ON -DLWS_OPENSSL_INCLUDE_DIRS="$prefix/include" \
        -DLWS_OPENSSL_LIBRARIES="$prefix/lib/libssl.a;$prefix/lib/libcrypto.a"
    cmake --build . -j "$jobs" --target websockets
    cp lib/libwebsockets*.a "$prefix/lib/libwebsockets.a"
    cp -r "$sources"/libwebsockets/include/* lws_config.h "$prefix/include"
}

mkdir -p "$prefix/lib" "$prefix/include"
for library in ${LIBRARIES:-openssl libuv sqlite websockets}; do
    [ ! -f "$prefix/lib/lib${library#lib}.done" ] || continue
    echo "Building for $target: $library"
    mkdir -p "$prefix/$library"
    cd "$prefix/$library"
    trap 'tail -n 30 "$prefix/$library.log" >&3' EXIT
    exec 3>&2
    "build_$library" >"$prefix/$library.log" 2>&1
    trap - EXIT
    touch "$prefix/lib/lib${library#lib}.done"
done
