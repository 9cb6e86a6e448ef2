# The server as one file that needs nothing installed. scripts/dist/build.sh configures this with
# zig.cmake, once for each system.
cmake_minimum_required(VERSION 3.18)
project(download LANGUAGES C)

get_filename_component(ROOT ${PROJECT_SOURCE_DIR} DIRECTORY)
set(ASSETS ${ROOT}/build/download/assets)
set(BUILT ${ROOT}/build/cross/${ZIG_TARGET})
set(SERVER_SOURCES ${ROOT}/build/cross/sources)
include(${ROOT}/scripts/version.cmake)

set(CMAKE_C_STANDARD 17)
add_compile_definitions(_GNU_SOURCE _DARWIN_C_SOURCE SODIUM_STATIC UTF8PROC_STATIC)
# On a Raspberry Pi, `char` would be unsigned, and no test has that.
add_compile_options(-fsigned-char)
include(libraries.cmake)

if(WIN32)
  set(systems system/windows)
elseif(APPLE)
  set(systems system/posix system/macos)
else()
  set(systems system/posix system/linux)
endif()
set(layers base words games room hub ${systems} store net cli)
list(TRANSFORM layers REPLACE "(.+)" "${ROOT}/server/\\1/*.c")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layers} ${ASSETS}/*.c)
list(FILTER sources EXCLUDE REGEX "/store/(pg_.*|postgres|import)\\.c$")

add_executable(sandglass ${ROOT}/server/main.c ${sources} without_postgres.c without_sodium_init.c)
target_include_directories(sandglass PRIVATE ${ROOT}/server)
target_include_directories(sandglass SYSTEM PRIVATE ${BUILT}/include)
target_compile_options(sandglass PRIVATE -Wall -Wextra -Wshadow -Wstrict-prototypes -Werror)
target_compile_definitions(sandglass PRIVATE SANDGLASS_VERSION="${VERSION}" SANDGLASS_IS_DOWNLOAD=true)
target_link_libraries(sandglass jansson utf8proc csv stemmer sodium qrencode ${libc_parts})
foreach(library websockets uv ssl crypto sqlite3)
  target_link_libraries(sandglass ${BUILT}/lib/lib${library}.a)
endforeach()

if(WIN32)
  target_compile_options(sandglass PRIVATE -include system/windows/libc.h)
  target_compile_definitions(sandglass PRIVATE WIN32_LEAN_AND_MEAN NOGDI)
  string(REPLACE . , VERSION_NUMBERS ${VERSION})
  configure_file(windows.rc.in windows.rc @ONLY)
  add_custom_command(
    OUTPUT windows.res
    COMMAND zig rc /:auto-includes none /fo windows.res windows.rc
    DEPENDS ${PROJECT_BINARY_DIR}/windows.rc windows.manifest ${ASSETS}/icon.ico)
  set_source_files_properties(windows.res PROPERTIES EXTERNAL_OBJECT true)
  target_sources(sandglass PRIVATE windows.res)
  target_link_libraries(sandglass ws2_32 iphlpapi psapi userenv crypt32)
endif()
