add_subdirectory(unit)
if(ALIQUOT_FUZZ)
  add_subdirectory(fuzz)
endif()

set(environment ALIQUOT_BIN=${CMAKE_BINARY_DIR}/bin)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  # By default the sanitizer holds on to 256 MB of freed memory, which slows each of proctor's forks.
  list(APPEND environment ALIQUOT_SANITIZED=1 ASAN_OPTIONS=quarantine_size_mb=8)
endif()

# Each end-to-end file is one test, and finds the built tools through ALIQUOT_BIN.
file(GLOB scripts CONFIGURE_DEPENDS end_to_end/test_*.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME ${name} COMMAND python3 -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end)
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
