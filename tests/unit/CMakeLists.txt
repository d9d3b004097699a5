find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS unit_test_framework)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(unit_tests main.cpp ${sources})
target_link_libraries(unit_tests PRIVATE aliquot $<TARGET_NAME_IF_EXISTS:aliquot_proctor>
                                         Boost::unit_test_framework Threads::Threads)

# Compiling these takes far longer than running them, so it is done unoptimised.
# Each suite is a namespace, which keeps one file's helpers from another's.
target_compile_options(unit_tests PRIVATE -O0)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND Boost_VERSION VERSION_GREATER 1.74.0)
  # With Boost 1.91, GCC warns inside each BOOST_TEST that has a message.
  target_compile_options(unit_tests PRIVATE -Wno-conversion)
endif()

add_test(NAME unit_tests COMMAND unit_tests --report_level=short)
