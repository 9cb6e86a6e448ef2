add_library(fuzz_scene STATIC scene.c stages.c ../support/autoplay.c ../support/memory_store.c)
target_include_directories(fuzz_scene PUBLIC ..)
target_link_libraries(fuzz_scene core)

add_executable(write_seeds write_seeds.c)
target_link_libraries(write_seeds fuzz_scene)

add_executable(term_list_fuzz term_list_fuzz.c)
add_executable(socket_fuzz socket_fuzz.c json_mutator.c)
add_executable(snapshot_fuzz snapshot_fuzz.c json_mutator.c)
foreach(target term_list_fuzz socket_fuzz snapshot_fuzz)
  target_link_libraries(${target} fuzz_scene -fsanitize=fuzzer)
endforeach()

add_custom_target(fuzzers DEPENDS write_seeds term_list_fuzz socket_fuzz snapshot_fuzz)
