# The command compiles the growing string for itself, as it would any small utility, so it links to
# nothing of the library but nonet.h. tests/library/test_layers.py allows no other file of src/.
target_sources(nonet PRIVATE ${PROJECT_SOURCE_DIR}/src/support/text.c)
target_include_directories(nonet PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(nonet PRIVATE TEXT_REALLOCATE=must_reallocate)
