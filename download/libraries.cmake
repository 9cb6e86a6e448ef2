# The small libraries. scripts/dist/build-libraries.sh builds those that have much to configure.
include(${ROOT}/pocket/libraries.cmake)
set(SOURCES ${SERVER_SOURCES})

# Its tables get their seed from the system, so that nobody can fill one with collisions.
target_compile_definitions(jansson PRIVATE USE_URANDOM USE_WINDOWS_CRYPTOAPI HAVE_UNISTD_H)

get_target_property(sodium_files sodium SOURCES)
list(FILTER sodium_files EXCLUDE REGEX "/core\\.c$")
set_target_properties(sodium PROPERTIES SOURCES "${sodium_files}")

add_source_library(qrencode qrencode bitstream.c mask.c mmask.c mqrspec.c qrencode.c qrinput.c qrspec.c
                                     rsecc.c split.c)
target_compile_definitions(qrencode PRIVATE STATIC_IN_RELEASE=static HAVE_STRDUP MAJOR_VERSION=0
                                            MINOR_VERSION=0 MICRO_VERSION=0 VERSION="")

if(WIN32 OR APPLE)
  add_source_library(iconv musl/src/locale iconv.c iconv_close.c)
  target_include_directories(iconv BEFORE PUBLIC iconv)
  target_link_libraries(iconv PRIVATE utf8proc)
  set(libc_parts iconv)
else()
  # musl's own allocator is slow.
  add_source_library(mimalloc mimalloc src/static.c)
  target_include_directories(mimalloc PRIVATE ${SOURCES}/mimalloc/include)
  target_compile_definitions(mimalloc PRIVATE MI_MALLOC_OVERRIDE NDEBUG)
  set(libc_parts mimalloc)
endif()
