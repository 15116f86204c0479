# The slow tests beside this build the same program against each package.
add_executable(main_job main_job.c)
set_target_properties(main_job PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(main_job PRIVATE nonet::nonet)
add_test(NAME main_job COMMAND main_job)
