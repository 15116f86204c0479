# Leaves an importable package in build/python, for the interpreter NONET_PYTHON. It links the
# library that is built already, where a wheel would compile its own.
if(NONET_SANITIZE OR NONET_SANITIZE_THREADS OR NONET_FUZZ OR CMAKE_CROSSCOMPILING)
  return()
endif()

# The first Python on the PATH is often a private one, which does not see the system's packages.
set(probe "import cffi, os, sys, sysconfig
include = sysconfig.get_path('include')
assert sys.version_info >= (3, 10) and os.path.exists(include + '/Python.h')
print(include, end='')")
foreach(python ${NONET_PYTHON} ${Python3_EXECUTABLE} /usr/bin/python3)
  execute_process(COMMAND ${python} -c "${probe}" OUTPUT_VARIABLE python_include ERROR_QUIET)
  if(python_include)
    set(NONET_PYTHON ${python} CACHE FILEPATH "A Python that has cffi and its C headers" FORCE)
    break()
  endif()
endforeach()
if(NOT python_include)
  message(FATAL_ERROR "The tests need Python 3.10 or later with cffi and its C headers (on Debian, "
                      "python3-cffi and python3-dev). NONET_PYTHON names one.")
endif()

set(binding ${PROJECT_SOURCE_DIR}/bindings/python)
set(package ${PROJECT_BINARY_DIR}/python/nonet)

add_custom_command(OUTPUT native.c
  COMMAND ${NONET_PYTHON} -B ${binding}/wrappers.py native.c
  COMMAND ${CMAKE_COMMAND} -E touch native.c
  DEPENDS ${binding}/wrappers.py ${binding}/glue.h ${PROJECT_SOURCE_DIR}/include/nonet.h)
set_source_files_properties(native.c PROPERTIES COMPILE_OPTIONS "-w;-O1")

file(GLOB modules CONFIGURE_DEPENDS ${binding}/nonet/*.py ${binding}/nonet/*.pyi
                                    ${binding}/nonet/py.typed)
add_custom_command(OUTPUT ${package}/__init__.py
  COMMAND ${CMAKE_COMMAND} -E make_directory ${package}
  COMMAND ${CMAKE_COMMAND} -E copy ${modules} ${package}
  DEPENDS ${modules})

add_library(nonet_python MODULE native.c ${binding}/glue.c ${package}/__init__.py)
set_target_properties(nonet_python PROPERTIES PREFIX "" OUTPUT_NAME _native SUFFIX .abi3.so
                                              LIBRARY_OUTPUT_DIRECTORY ${package})
target_include_directories(nonet_python PRIVATE ${binding})
target_include_directories(nonet_python SYSTEM PRIVATE ${python_include})
target_link_libraries(nonet_python PRIVATE nonet_static)
target_link_options(nonet_python PRIVATE $<$<PLATFORM_ID:Darwin>:LINKER:-undefined,dynamic_lookup>)

add_python_tests(python ${NONET_PYTHON}
  "NONET=${PROJECT_BINARY_DIR}/nonet;PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/tests/cli")
