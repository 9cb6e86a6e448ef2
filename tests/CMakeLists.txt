pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
target_link_libraries(test_support PUBLIC io PkgConfig::CMOCKA)

# Each unit/NAME_test.c is one cmocka program.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

set_target_properties(simulate PROPERTIES EXCLUDE_FROM_ALL OFF)
add_test(NAME simulation COMMAND simulate 100)

# `make check` leaves these out. Elsewhere they start first, so that no core waits for them at the end.
set_tests_properties(random_play_test simulation computer_game_test computer_figures_test
                     PROPERTIES LABELS slow COST 1)
