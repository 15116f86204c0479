find_package(Threads REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB scenario_sources CONFIGURE_DEPENDS scenarios/*.c)
add_library(test_scenarios STATIC ${scenario_sources} $<TARGET_OBJECTS:nonet_objects>)
target_include_directories(test_scenarios PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
target_compile_definitions(test_scenarios PUBLIC _POSIX_C_SOURCE=200809L
  SANITIZED=$<OR:$<BOOL:${NONET_SANITIZE}>,$<BOOL:${NONET_SANITIZE_THREADS}>>)
target_link_libraries(test_scenarios PUBLIC PkgConfig::CMOCKA PkgConfig::JANSSON)
target_compile_options(test_scenarios PUBLIC -Wno-missing-field-initializers)

foreach(name test_faults test_threads test_mistakes)
  add_executable(${name} ${name}.c)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name} PRIVATE test_scenarios)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

target_link_libraries(test_threads PRIVATE Threads::Threads)
if(NONET_SANITIZE)
  # AddressSanitizer sees no races, and has the same scenarios in test_faults.
  set_tests_properties(test_threads PROPERTIES DISABLED ON)
endif()

target_sources(test_faults PRIVATE faults.c)
foreach(function malloc calloc realloc aligned_alloc free arena_alloc)
  target_link_options(test_faults PRIVATE LINKER:--wrap=${function})
endforeach()
