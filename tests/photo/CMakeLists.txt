add_executable(test_photo test_photo.c page.c)
set_target_properties(test_photo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(test_photo PRIVATE test_support)
target_compile_options(test_photo PRIVATE -Wno-missing-field-initializers)
add_test(NAME test_photo COMMAND test_photo)

# The hardening scenarios and the fuzzer draw pages too.
foreach(user test_scenarios fuzzer)
  if(TARGET ${user})
    target_sources(${user} PRIVATE page.c)
    target_include_directories(${user} PRIVATE ${PROJECT_SOURCE_DIR})
  endif()
endforeach()
