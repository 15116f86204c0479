# The built command writes its own man page and completions, so a build for another machine has none.
if(CMAKE_CROSSCOMPILING)
  return()
endif()
include(GNUInstallDirs)

function(install_help format name destination)
  set(file ${PROJECT_BINARY_DIR}/help/${name})
  add_custom_command(OUTPUT ${file}
                     COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/help
                     COMMAND nonet help --format ${format} > ${file}
                     DEPENDS nonet
                     VERBATIM)
  set(help_files ${help_files} ${file} PARENT_SCOPE)
  install(FILES ${file} DESTINATION ${destination} COMPONENT command)
endfunction()

install_help(man nonet.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_help(bash nonet ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install_help(zsh _nonet ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install_help(fish nonet.fish ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
add_custom_target(nonet_help ALL DEPENDS ${help_files})
