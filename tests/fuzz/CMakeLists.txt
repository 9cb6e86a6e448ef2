add_executable(term_list_fuzz term_list_fuzz.c)
target_link_libraries(term_list_fuzz core -fsanitize=fuzzer)
