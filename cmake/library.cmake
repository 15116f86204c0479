file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)

# The tests link these objects directly, to reach what the libraries hide.
add_library(nonet_objects OBJECT ${library_sources})
set_target_properties(nonet_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(nonet_objects PUBLIC include src)
target_compile_definitions(nonet_objects PRIVATE NONET_BUILDING)
include(${CMAKE_CURRENT_LIST_DIR}/lessons.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/general.cmake)

# A project that embeds Nonet and names no build type would get a kernel many times slower.
target_compile_options(nonet_objects PRIVATE "$<$<CONFIG:>:-O2;-DNDEBUG>")

# A fused multiply-add rounds differently, and a photo must read the same on every processor.
target_compile_options(nonet_objects PRIVATE -ffp-contract=off)

# MinGW's own printf knows %zu, but gcc checks formats against Microsoft's, which does not.
if(MINGW)
  target_compile_definitions(nonet_objects PRIVATE __USE_MINGW_ANSI_STDIO=1)
  target_compile_options(nonet_objects PRIVATE -Wno-format)
endif()

# Files named *_avx2.c and *_avx512.c are entered only after a run-time check of the processor.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(avx2_sources ${library_sources})
  list(FILTER avx2_sources INCLUDE REGEX "_avx2\\.c$")
  set(avx2_options -mavx2 -mbmi -mbmi2)
  # On Windows gcc spills 32-byte vectors to a stack that it aligns to only 16.
  if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    list(APPEND avx2_options -Wa,-muse-unaligned-vector-move)
  endif()
  set_source_files_properties(${avx2_sources} PROPERTIES COMPILE_OPTIONS "${avx2_options}")
  set(avx512_sources ${library_sources})
  list(FILTER avx512_sources INCLUDE REGEX "_avx512\\.c$")
  set_source_files_properties(${avx512_sources} PROPERTIES COMPILE_OPTIONS
                              "${avx2_options};-mavx512bw;-mavx512vl")
endif()

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  include(${CMAKE_CURRENT_LIST_DIR}/wasm_modules.cmake)
  return()
endif()

add_library(nonet_static STATIC $<TARGET_OBJECTS:nonet_objects>)
add_library(nonet_shared SHARED $<TARGET_OBJECTS:nonet_objects>)
add_library(nonet::nonet ALIAS nonet_static)
add_library(nonet::shared ALIAS nonet_shared)
set_target_properties(nonet_static PROPERTIES OUTPUT_NAME nonet EXPORT_NAME nonet)
set_target_properties(nonet_shared PROPERTIES OUTPUT_NAME nonet EXPORT_NAME shared
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
foreach(library nonet_static nonet_shared)
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()

# Link-time optimisation would put the symbols where objcopy cannot rename them.
if(CMAKE_OBJCOPY AND CMAKE_NM AND NOT APPLE)
  target_compile_options(nonet_objects PRIVATE -fno-lto)
  add_custom_command(TARGET nonet_static POST_BUILD VERBATIM
    COMMAND ${CMAKE_COMMAND} -DARCHIVE=$<TARGET_FILE:nonet_static> -DNM=${CMAKE_NM}
            -DOBJCOPY=${CMAKE_OBJCOPY} -P ${CMAKE_CURRENT_LIST_DIR}/prefix_symbols.cmake)
endif()
