# A script: renames each internal symbol of ARCHIVE from NAME to nonet__NAME, with NM and OBJCOPY.
# Hidden visibility does nothing for a static library, so a program with its own step_begin would
# otherwise fail to link, or have the library call it.
execute_process(COMMAND ${NM} --extern-only --defined-only --portability ${ARCHIVE}
                OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n[^ \n]+ [A-Z] " entries "${listing}")
list(TRANSFORM entries REPLACE "\n([^ ]+) .*" "\\1" OUTPUT_VARIABLE names)
# Names that start with two underscores are the compiler's.
list(FILTER names EXCLUDE REGEX "^(_?nonet_|__)")
list(REMOVE_DUPLICATES names)
list(TRANSFORM names REPLACE "(.+)" "\\1 nonet__\\1\n")
file(WRITE ${ARCHIVE}.names ${names})

# On Windows, .drectve would make every program that links the archive export its functions.
execute_process(COMMAND ${OBJCOPY} --redefine-syms=${ARCHIVE}.names --remove-section=.drectve
                        ${ARCHIVE} COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE ${ARCHIVE}.names)
