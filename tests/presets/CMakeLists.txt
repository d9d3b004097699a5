# CMake reads presets only beside a top CMakeLists.txt, and the project's top level has no room for
# another file. So this one stands in: cmake -S tests/presets --preset NAME builds in build/NAME.
cmake_minimum_required(VERSION 3.22)
project(aliquot_presets LANGUAGES CXX)
enable_testing()
add_subdirectory(../.. aliquot)
