# These read the symbols of the built library, to which instrumentation would add its own.
if(NONET_SANITIZE OR NONET_SANITIZE_THREADS OR NONET_FUZZ OR NONET_COVERAGE
   OR NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  return()
endif()

file(GLOB library_tests CONFIGURE_DEPENDS test_*.py)
foreach(source ${library_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME library_${name} COMMAND Python3::Interpreter -B ${source})
  set_tests_properties(library_${name} PROPERTIES ENVIRONMENT
    "NONET_BUILD=${PROJECT_BINARY_DIR}")
endforeach()
