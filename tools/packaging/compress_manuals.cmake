# CPack runs this on the staged files of each package. Debian's policy wants manuals compressed.

if(CPACK_GENERATOR STREQUAL "DEB")
  file(GLOB_RECURSE manuals ${CPACK_TEMPORARY_DIRECTORY}/*.[157])
  list(FILTER manuals INCLUDE REGEX /man/man./)
  execute_process(COMMAND gzip -9n ${manuals} COMMAND_ERROR_IS_FATAL ANY)
endif()
