# What is installed beside the tools, and the packages. There are two components: `runtime` to play
# and `development` to build on the library.

get_directory_property(tools DIRECTORY tools BUILDSYSTEM_TARGETS)

# Manuals, examples and completions

foreach(section 1 5 7)
  install(DIRECTORY man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT runtime
          FILES_MATCHING PATTERN *.${section})
endforeach()
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT runtime)

# Under /usr, Debian's zsh has a folder of its own. `cmake --install --prefix` may yet change the
# prefix, so the choice waits until then.
install(
  CODE [[
    set(zsh_folder site-functions)
    if(CMAKE_INSTALL_PREFIX MATCHES "^/usr/?$" AND EXISTS /etc/debian_version)
      set(zsh_folder vendor-completions)
    endif()]]
  COMPONENT runtime)

# A shell loads completions by the command's name, so each tool gets a copy.
foreach(tool IN LISTS tools)
  install(FILES completions/aliquot.bash RENAME ${tool} COMPONENT runtime
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES completions/aliquot.fish RENAME ${tool}.fish COMPONENT runtime
          DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
  install(FILES completions/aliquot.zsh RENAME _${tool} COMPONENT runtime
          DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/\${zsh_folder})
endforeach()

# The library. A header listed here is a promise to its users, and may include no other package's.

foreach(header number/number.hpp number/spelling.hpp rings/rules.hpp flarsheim/rules.hpp
               shoeduel/rules.hpp)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES lib/aliquot/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/aliquot/${folder}
          COMPONENT development)
endforeach()

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/aliquot)
write_basic_package_version_file(aliquot-config-version.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS aliquot EXPORT aliquot COMPONENT development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT aliquot NAMESPACE aliquot:: FILE aliquot-targets.cmake
        DESTINATION ${package_folder} COMPONENT development)
file(CONFIGURE OUTPUT aliquot-config.cmake @ONLY
     CONTENT "include(\"\${CMAKE_CURRENT_LIST_DIR}/aliquot-targets.cmake\")\n")
install(FILES ${PROJECT_BINARY_DIR}/aliquot-config.cmake
              ${PROJECT_BINARY_DIR}/aliquot-config-version.cmake
        DESTINATION ${package_folder} COMPONENT development)

# The packages, which hold `runtime`.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} runtime /)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/cpack.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/compress_manuals.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME ${PROJECT_NAME})
set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
string(TOLOWER ${PROJECT_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}
               CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT
    "Aliquot maintainers <maintainers@users.noreply.aliquot.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY ${PROJECT_DESCRIPTION})
set(CPACK_PACKAGE_DESCRIPTION
    "Number games from first courses in programming, to play at a terminal or to
run over files of answers. The binaries are static. See aliquot(7).")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS jq)
if(ALIQUOT_STATIC AND ALIQUOT_CAN_LINK_STATICALLY)
  set(CPACK_ALIQUOT_STATIC ON)
endif()
include(CPack)
