# CPack reads this once for each package that it is about to make.

if(NOT CPACK_ALIQUOT_STATIC)
  message(FATAL_ERROR "A package must hold fully static binaries. Configure with "
                      "-DALIQUOT_STATIC=ON, and a toolchain that can link with -static.")
endif()

# Staging through DESTDIR lets the install rules see the true prefix, which decides zsh's folder.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_SET_DESTDIR ON)
  set(CPACK_INSTALL_PREFIX /usr)
endif()
