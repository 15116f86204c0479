# A toolchain file: the library for 64-bit Windows, with MinGW as Debian packages it.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc)
set(NONET_COMMAND OFF CACHE BOOL "The command needs POSIX")
