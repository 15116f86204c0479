# One Debian package with everything that is installed.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Nonet authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Nonet validates, solves, explains, grades, generates and prints classic Sudoku.
It comes as a command, a browser app, and a C library with its header.")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# The command loads cairo and Pango only to print, so dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcairo2, libpangocairo-1.0-0, fonts-dejavu-core")
# Reading a picture loads libvips, which is large.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libvips42")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xdg-utils, www-browser")

include(CPack)
