# A toolchain file: clang and wasi-libc, as Debian packages them.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(NONET_INSTALL OFF CACHE BOOL "The module is shipped in the npm package")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Debian's clang would otherwise fall back to the host's headers.
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -nostdlibinc -isystem /usr/include/wasm32-wasi")
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-unused-command-line-argument)
