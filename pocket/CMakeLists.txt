# The core and the simulation as WebAssembly. `make pocket` configures this with wasi.cmake.
cmake_minimum_required(VERSION 3.18)
project(pocket LANGUAGES C)

get_filename_component(ROOT ${PROJECT_SOURCE_DIR} DIRECTORY)
find_program(NODE NAMES node nodejs REQUIRED)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
# The stack comes first in memory, so that an overflow traps instead of overwriting data.
add_link_options(LINKER:-z,stack-size=1048576,--stack-first,--strip-all)

include(libraries.cmake)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Werror=incompatible-pointer-types)

function(embed_folder name folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
  add_custom_command(
    OUTPUT ${name}.c
    COMMAND ${NODE} ${ROOT}/scripts/embed.mjs ${name} ${folder} ${name}.c
    DEPENDS ${ROOT}/scripts/embed.mjs ${files})
endfunction()

embed_folder(CONTENT_ASSETS ${ROOT}/content)
embed_folder(PACKAGED_ASSETS ${ROOT}/build/generated/content)
set(layers base words games room hub)
list(TRANSFORM layers REPLACE "(.+)" "${ROOT}/server/\\1/*.c")
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${layers})
add_library(layers OBJECT ${core_sources} CONTENT_ASSETS.c PACKAGED_ASSETS.c)
target_include_directories(layers PUBLIC ${ROOT}/server)
target_link_libraries(layers PUBLIC jansson utf8proc csv stemmer sodium)

add_executable(core exports.c)
target_link_libraries(core layers)
target_link_options(core PRIVATE -mexec-model=reactor LINKER:--export=malloc,--Map=core.map)

# The core leaves the weights and the lexicon to the page, which fetches them late.
embed_folder(MODEL_ASSETS ${ROOT}/build/generated/models)
file(GLOB simulation_sources CONFIGURE_DEPENDS ${ROOT}/tests/simulation/*.c)
add_executable(simulate EXCLUDE_FROM_ALL ${simulation_sources} ${ROOT}/tests/support/autoplay.c
                                         ${ROOT}/tests/support/memory_store.c MODEL_ASSETS.c)
target_include_directories(simulate PRIVATE ${ROOT}/tests)
target_link_libraries(simulate layers)
