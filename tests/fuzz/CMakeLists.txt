# One program holds every target, and the command but for its main. With NONET_FUZZ it is a fuzzer,
# and otherwise it only replays the files that it is given.
if(NOT NONET_COMMAND)
  return()
endif()

file(GLOB target_files CONFIGURE_DEPENDS targets/*.c)
add_executable(fuzzer ${target_files} target.c require.c transcript.c step_mutator.c
                      "$<FILTER:$<TARGET_OBJECTS:nonet>,EXCLUDE,/(main|support/text)\\.c\\.o>")
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(fuzzer nonet)
target_include_directories(fuzzer PRIVATE . ${PROJECT_SOURCE_DIR}/src
                                          $<TARGET_PROPERTY:nonet,INCLUDE_DIRECTORIES>)
target_compile_definitions(fuzzer PRIVATE $<TARGET_PROPERTY:nonet,COMPILE_DEFINITIONS>)
get_target_property(command_libraries nonet LINK_LIBRARIES)
list(REMOVE_ITEM command_libraries nonet_static)
find_package(Threads REQUIRED)
target_link_libraries(fuzzer PRIVATE nonet_objects ${command_libraries})
target_link_options(fuzzer PRIVATE LINKER:--wrap=_Exit,--wrap=fsync)

set(driver Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/fuzz.py $<TARGET_FILE:fuzzer>
           $<TARGET_FILE:nonet>)
if(NONET_FUZZ)
  # Tracing comparisons would take most of the time, and the dictionaries know the words.
  foreach(part nonet_objects nonet fuzzer)
    target_compile_options(${part} PRIVATE -fno-sanitize-coverage=trace-cmp,stack-depth)
  endforeach()
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  add_custom_target(fuzz COMMAND ${driver} --work ${CMAKE_CURRENT_BINARY_DIR} DEPENDS fuzzer
                    USES_TERMINAL)
else()
  target_sources(fuzzer PRIVATE replay.c)
endif()
add_test(NAME fuzz_replay COMMAND ${driver})
