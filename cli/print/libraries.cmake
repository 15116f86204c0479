# Only the headers of cairo and Pango are used here; libraries.c loads each when it is needed.
pkg_check_modules(PRINTING REQUIRED cairo pangocairo)
target_include_directories(nonet SYSTEM PRIVATE ${PRINTING_INCLUDE_DIRS})
target_link_libraries(nonet PRIVATE ${CMAKE_DL_LIBS})
