pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

foreach(name test_general_build test_variant_steps test_variant_mutations)
  add_executable(${name} ${name}.c walk.c)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  target_link_libraries(${name} PRIVATE test_support PkgConfig::JANSSON)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
