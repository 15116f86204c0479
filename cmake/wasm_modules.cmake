# Two WebAssembly modules from one set of objects: nonet.wasm has everything, for the npm package,
# and page.wasm only what the app calls.

# All is built for size, the more so where nobody waits. A player does wait for a photo's pixels.
set(cold_sources ${library_sources})
list(FILTER cold_sources INCLUDE REGEX "/src/(api|draw|formats|lessons|proof|rules|wording)/")
list(FILTER cold_sources EXCLUDE REGEX "/general/[^/]*$")
set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS -Oz)
file(GLOB vision_sources src/vision/*.c)
set_source_files_properties(${vision_sources} PROPERTIES COMPILE_OPTIONS -O2)

function(add_module name left_out)
  add_executable(${name}_wasm "$<FILTER:$<TARGET_OBJECTS:nonet_objects>,EXCLUDE,${left_out}>")
  set_target_properties(${name}_wasm PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm LINKER_LANGUAGE C)
  # With any other level clang runs whichever wasm-opt it finds, and old ones refuse the module.
  target_link_options(${name}_wasm PRIVATE -mexec-model=reactor -O0
    "LINKER:--export-dynamic,--export=malloc,--export=free,--strip-all,--compress-relocations"
    "LINKER:--export-table,--growable-table")
  # The default stack of 64 KiB is too small, and coming first it overflows into a trap.
  target_link_options(${name}_wasm PRIVATE "LINKER:--stack-first,-z,stack-size=1048576")
endfunction()

add_module(nonet "/general/page/")
add_module(page "/general/large/|/src/api/(hunt|inspect|regress|se|set_logic|whip)[.]c")
