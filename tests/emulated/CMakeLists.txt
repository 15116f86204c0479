# They need SIMDe and are slow to compile, so only `make test-long` builds them.
foreach(test test_emulated_avx512 test_emulated_swarm)
  add_executable(${test} EXCLUDE_FROM_ALL ${test}.c)
  target_link_libraries(${test} PRIVATE test_support)
  target_compile_options(${test} PRIVATE -Wno-psabi)
endforeach()
