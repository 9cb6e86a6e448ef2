cmake_minimum_required(VERSION 3.18)
project(sandglass LANGUAGES C)
include(scripts/version.cmake)

option(SANDGLASS_TESTS "Build the tests, with ASan and UBSan" OFF)
option(SANDGLASS_FUZZ "Build the fuzz targets, which needs clang" OFF)
option(SANDGLASS_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Each makes its C library declare more than ISO C: the first on Linux, the second on macOS.
add_compile_definitions(_GNU_SOURCE _DARWIN_C_SOURCE)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -fstack-protector-strong)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_compile_definitions($<$<CONFIG:Release>:_FORTIFY_SOURCE=2>)
  add_link_options(LINKER:-z,relro,-z,now)
endif()
if(SANDGLASS_WERROR)
  add_compile_options(-Werror)
endif()
if(SANDGLASS_TESTS OR SANDGLASS_FUZZ)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SANDGLASS_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_program(NODE NAMES node nodejs REQUIRED)
find_package(Iconv REQUIRED)
# Homebrew keeps libpq off the usual paths, and so may the OpenSSL that libwebsockets was built with.
if(APPLE)
  execute_process(COMMAND brew deps --direct libwebsockets OUTPUT_VARIABLE dependencies)
  string(REGEX MATCH "openssl[@.0-9]*" openssl "${dependencies}")
  foreach(formula libpq ${openssl})
    list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/${formula} /usr/local/opt/${formula})
  endforeach()
endif()
pkg_check_modules(CORE REQUIRED IMPORTED_TARGET jansson libutf8proc libsodium)
pkg_check_modules(IO REQUIRED IMPORTED_TARGET libwebsockets>=4.1 libuv sqlite3 libpq libssl libcrypto>=3 libqrencode)

# Makes the target `name` for a library that has no pkg-config file.
function(import_library name header)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${name}_LIBRARY ${name} REQUIRED)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${${name}_INCLUDE_DIR})
  target_link_libraries(${name} INTERFACE ${${name}_LIBRARY})
endfunction()
import_library(stemmer libstemmer.h)
import_library(csv csv.h)

# Turns a folder into a C file that defines the asset table `name`.
function(embed_folder name folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND ${NODE} ${PROJECT_SOURCE_DIR}/scripts/embed.mjs ${name} ${folder} ${name}.c ${ARGN}
    DEPENDS scripts/embed.mjs ${files})
endfunction()

function(layer_sources variable)
  list(TRANSFORM ARGN REPLACE "(.+)" "server/\\1/*.c")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${files} PARENT_SCOPE)
endfunction()

# The layers without I/O. tests/layers.test.js checks this library's symbols.
embed_folder(CONTENT_ASSETS ${PROJECT_SOURCE_DIR}/content)
embed_folder(PACKAGED_ASSETS ${PROJECT_SOURCE_DIR}/build/generated/content)
layer_sources(core_sources base words games room hub)
add_library(core STATIC ${core_sources} CONTENT_ASSETS.c PACKAGED_ASSETS.c)
target_include_directories(core PUBLIC server)
target_link_libraries(core PUBLIC PkgConfig::CORE Iconv::Iconv stemmer csv m)

embed_folder(MODEL_ASSETS ${PROJECT_SOURCE_DIR}/build/generated/models)
add_library(models STATIC MODEL_ASSETS.c)
target_link_libraries(models PUBLIC core)

# The best compression takes seconds, which only the release is worth.
embed_folder(WEB_ASSETS ${PROJECT_SOURCE_DIR}/build/web $<IF:$<CONFIG:Release>,11,4>)
if(APPLE)
  set(desktop system/macos)
else()
  set(desktop system/linux)
endif()
layer_sources(io_sources system/posix ${desktop} store net cli)
add_library(io STATIC ${io_sources} WEB_ASSETS.c)
target_compile_definitions(io PUBLIC SANDGLASS_VERSION="${VERSION}" SANDGLASS_IS_DOWNLOAD=false)
target_link_libraries(io PUBLIC models PkgConfig::IO Threads::Threads)

add_executable(sandglass server/main.c)
target_link_libraries(sandglass io)

# Each bench/NAME_bench.c is a program that is built on request.
file(GLOB benches CONFIGURE_DEPENDS bench/*_bench.c)
foreach(source ${benches})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} io)
endforeach()
target_sources(computer_bench PRIVATE tests/support/computer_trials.c)
target_include_directories(computer_bench PRIVATE tests)

file(GLOB load_sources CONFIGURE_DEPENDS bench/load/*.c)
add_executable(load EXCLUDE_FROM_ALL ${load_sources})
target_link_libraries(load core)

file(GLOB simulation_sources CONFIGURE_DEPENDS tests/simulation/*.c)
add_executable(simulate EXCLUDE_FROM_ALL ${simulation_sources} tests/support/autoplay.c
                                         tests/support/memory_store.c)
target_include_directories(simulate PRIVATE tests)
target_link_libraries(simulate core)

if(SANDGLASS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SANDGLASS_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
