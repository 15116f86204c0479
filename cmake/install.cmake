# What is installed where. Every path is relative to the prefix, so the result can be moved.
include(CMakePackageConfigHelpers)

install(TARGETS nonet_static nonet_shared EXPORT nonet
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/nonet.h TYPE INCLUDE)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/nonet)
install(EXPORT nonet NAMESPACE nonet:: FILE nonet-config.cmake DESTINATION ${package_folder})
write_basic_package_version_file(nonet-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/nonet-config-version.cmake DESTINATION ${package_folder})

file(RELATIVE_PATH pc_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" pc_to_prefix ${pc_to_prefix})
file(RELATIVE_PATH prefix_to_libraries ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH prefix_to_headers ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/nonet.pc.in nonet.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/nonet.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES LICENSE TYPE DOC RENAME copyright)

if(NONET_COMMAND)
  set(NONET_APP ${PROJECT_BINARY_DIR}/nonet.html CACHE FILEPATH "The app, as `make app` builds it")
  install(TARGETS nonet)
  install(FILES ${NONET_APP} DESTINATION ${CMAKE_INSTALL_DATADIR}/nonet OPTIONAL)
  install(FILES README.md TYPE DOC)
  install(DIRECTORY docs TYPE DOC)
  install(DIRECTORY scripts/cluster DESTINATION ${CMAKE_INSTALL_DATADIR}/nonet
          USE_SOURCE_PERMISSIONS)
  foreach(language js python)
    install(FILES bindings/${language}/README.md
            DESTINATION ${CMAKE_INSTALL_DOCDIR}/bindings/${language})
  endforeach()
  include(cmake/deb.cmake)
endif()
