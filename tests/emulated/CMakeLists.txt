# It needs SIMDe and is slow to compile, so only `make test-long` builds it.
add_executable(test_emulated_avx512 EXCLUDE_FROM_ALL test_emulated_avx512.c)
target_link_libraries(test_emulated_avx512 PRIVATE test_support)
target_compile_options(test_emulated_avx512 PRIVATE -Wno-psabi)
