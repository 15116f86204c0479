# Compiles the engine twice more, for variants up to 9x9 and up to 25x25: the files that sources.txt
# lists, and those in any folder named general. setup.py does the same.
set(source_root ${PROJECT_SOURCE_DIR}/src)
set(general_folder ${CMAKE_CURRENT_BINARY_DIR}/generated/general)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source_root}/api/general/sources.txt)
file(STRINGS ${source_root}/api/general/sources.txt patterns)
list(TRANSFORM patterns PREPEND ${source_root}/)
file(GLOB shared_sources RELATIVE ${source_root} ${patterns})
file(GLOB own_sources RELATIVE ${source_root} ${source_root}/*/general/*.c)
set(general_sources ${shared_sources} ${own_sources})
list(TRANSFORM general_sources PREPEND ${source_root}/ OUTPUT_VARIABLE general_paths)

# Each build's functions get a prefix. The header changes only when a name does.
file(GLOB message_files ${source_root}/wording/language/*messages.def)
add_custom_command(OUTPUT ${general_folder}/names.stamp BYPRODUCTS ${general_folder}/names.h VERBATIM
  COMMAND ${CMAKE_COMMAND} -DHEADER=${general_folder}/names.h
          -P ${CMAKE_CURRENT_LIST_DIR}/general_names.cmake ${general_paths} ${message_files}
  COMMAND ${CMAKE_COMMAND} -E touch ${general_folder}/names.stamp
  DEPENDS ${general_paths} ${message_files})
add_custom_target(general_names DEPENDS ${general_folder}/names.stamp)
add_dependencies(nonet_objects general_names)

set(small_options -DNONET_CAPACITY=9 -DNONET_PREFIX=small_ -include ${general_folder}/names.h)
# Unrolled, the large build's sets of cells would make it several times the size.
set(large_options -DNONET_CAPACITY=25 -DNONET_PREFIX=large_ -include ${general_folder}/names.h
                  -Wno-psabi "$<$<NOT:$<CONFIG:Debug>>:-Os>")

set(builds small large)

# The app's page stops at 16x16, and links this in place of the large build, at half the size.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  list(APPEND builds page)
  set(page_options -DNONET_CAPACITY=16 -DNONET_PREFIX=large_ -include ${general_folder}/names.h -Oz)
endif()

# A target compiles a file only once, so the further builds go through files that include it.
foreach(source ${general_sources})
  foreach(build ${builds})
    set(file ${general_folder}/${build}/${source})
    if(build STREQUAL "small" AND source IN_LIST own_sources)
      set(file ${source_root}/${source})
    else()
      file(CONFIGURE OUTPUT ${file} CONTENT "#include \"${source}\"\n")
      target_sources(nonet_objects PRIVATE ${file})
    endif()
    set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS "${${build}_options}")
  endforeach()
endforeach()
