# The core's libraries, from what scripts/pocket/fetch-sources.sh has unpacked. Their own build files
# probe for an operating system, so the few files that the core needs are named here.
set(SOURCES ${ROOT}/build/wasm/sources)

function(add_source_library name folder)
  list(TRANSFORM ARGN PREPEND ${SOURCES}/${folder}/)
  file(GLOB files ${ARGN})
  add_library(${name} OBJECT ${files})
  # Unlike an archive, object files need no `ar` that knows WebAssembly.
  target_sources(${name} INTERFACE $<TARGET_OBJECTS:${name}>)
  target_compile_options(${name} PRIVATE -w)
  target_include_directories(${name} SYSTEM PUBLIC ${SOURCES}/${folder})
endfunction()

add_source_library(utf8proc utf8proc utf8proc.c)
add_source_library(csv libcsv libcsv.c)

add_source_library(jansson jansson/src *.c)
set(json_inline inline)
set(json_have_long_long 1)
set(json_have_localeconv 0)
set(json_have_atomic_builtins 0)
set(json_have_sync_builtins 0)
configure_file(${SOURCES}/jansson/src/jansson_config.h.in jansson/jansson_config.h)
file(TOUCH ${PROJECT_BINARY_DIR}/jansson/jansson_private_config.h)
target_include_directories(jansson SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/jansson)
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H)

add_source_library(sodium libsodium/src/libsodium
                   crypto_hash/sha256/cp/*.c sodium/codecs.c sodium/core.c sodium/utils.c)
target_include_directories(sodium SYSTEM PUBLIC ${SOURCES}/libsodium/src/libsodium/include
                                         PRIVATE ${SOURCES}/libsodium/src/libsodium/include/sodium)
target_compile_definitions(sodium PRIVATE CONFIGURED=1 _WASI_EMULATED_SIGNAL)

# Snowball's compiler writes the stemmers as C. Only those that a grammar names are linked.
file(GLOB grammars CONFIGURE_DEPENDS ${ROOT}/content/languages/*/grammar.tsv)
foreach(grammar ${grammars})
  file(STRINGS ${grammar} row REGEX "^stemmer\t")
  string(REGEX REPLACE "^stemmer\t([a-z_]+).*" "\\1" stemmer "${row}")
  list(APPEND stemmers ${stemmer})
endforeach()
list(REMOVE_DUPLICATES stemmers)
list(TRANSFORM stemmers REPLACE "(.+)" "src_c/stem_UTF_8_\\1.c" OUTPUT_VARIABLE stemmer_files)
list(TRANSFORM stemmers REPLACE "(.+)" "\\1 UTF_8 \\1\n" OUTPUT_VARIABLE modules)
file(WRITE ${SOURCES}/snowball/libstemmer/modules.txt ${modules})
execute_process(
  COMMAND make --silent CC=cc CFLAGS=-w libstemmer/libstemmer_utf8.c libstemmer/modules_utf8.h ${stemmer_files}
  WORKING_DIRECTORY ${SOURCES}/snowball OUTPUT_QUIET RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "Snowball could not write these stemmers: ${stemmers}")
endif()
add_source_library(stemmer snowball libstemmer/libstemmer_utf8.c runtime/*.c ${stemmer_files})
target_include_directories(stemmer SYSTEM PUBLIC ${SOURCES}/snowball/include)
