include(CheckLinkerFlag)

# Most of a short run is start-up, and most of that is the dynamic loader.
set(link_options)
if(ALIQUOT_STATIC)
  check_linker_flag(CXX "-static;-Wl,--gc-sections" ALIQUOT_CAN_LINK_STATICALLY)
  if(ALIQUOT_CAN_LINK_STATICALLY)
    set(link_options -static -Wl,--gc-sections)
  endif()
endif()

foreach(tool rings flarsheim shoeduel proctor)
  add_executable(${tool} ${tool}.cpp)
  target_link_libraries(${tool} PRIVATE aliquot)
  target_link_options(${tool} PRIVATE ${link_options})
  set_target_properties(${tool} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
  install(TARGETS ${tool} COMPONENT runtime)
endforeach()
target_link_libraries(proctor PRIVATE aliquot_proctor)
