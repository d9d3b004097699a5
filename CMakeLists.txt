cmake_minimum_required(VERSION 3.22)
project(
  aliquot
  VERSION 1.2.0 # Raise it when marks change: `proctor class` then grades saved work again.
  DESCRIPTION "Classroom number games as Unix filters, and a grader for them"
  LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(ALIQUOT_STATIC "Link the tools fully statically where the toolchain can" ON)
option(ALIQUOT_WERROR "Treat compiler warnings as errors" OFF)
option(ALIQUOT_FUZZ "Build the libFuzzer targets among the tests; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

# Reading the dependencies' headers once for each target makes a full build several times quicker.
option(CMAKE_UNITY_BUILD "Compile each target as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow
                    $<$<BOOL:${ALIQUOT_WERROR}>:-Werror>)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC takes a source that a unity build includes for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC 12 sees an overlapping copy in `"[" + std::string(...)` when it optimises.
  add_compile_options(-Wno-restrict)
endif()

include(GNUInstallDirs)

add_subdirectory(lib)
add_subdirectory(tools)
include(tools/packaging/packaging.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
