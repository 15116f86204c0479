# These read the symbols of the built library, to which instrumentation would add its own.
if(NONET_SANITIZE OR NONET_SANITIZE_THREADS OR NONET_FUZZ OR NONET_COVERAGE
   OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

add_python_tests(library Python3::Interpreter "NONET_BUILD=${PROJECT_BINARY_DIR}")
