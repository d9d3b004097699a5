cmake_minimum_required(VERSION 3.22)
project(tour LANGUAGES CXX)

find_package(aliquot 1.0 REQUIRED)

add_executable(tour tour.cpp)
target_link_libraries(tour PRIVATE aliquot::aliquot)
