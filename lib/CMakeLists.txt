find_package(Boost 1.74 CONFIG REQUIRED)
find_package(cxxopts 3.0 CONFIG REQUIRED)
find_package(fmt 8.1 CONFIG REQUIRED)
# Its package accepts only its own exact version, so the least one is checked here.
find_package(range-v3 CONFIG REQUIRED)
if(range-v3_VERSION VERSION_LESS 0.11)
  message(FATAL_ERROR "Aliquot needs range-v3 0.11 or later, but found ${range-v3_VERSION}.")
endif()

add_library(
  aliquot STATIC
  aliquot/number/big_int.cpp
  aliquot/number/number.cpp
  aliquot/number/spelling.cpp
  aliquot/io/decoder.cpp
  aliquot/io/json.cpp
  aliquot/io/line_reader.cpp
  aliquot/io/splice_writer.cpp
  aliquot/io/quoting.cpp
  aliquot/io/bytes.cpp
  aliquot/io/text.cpp
  aliquot/io/unicode.cpp
  aliquot/io/streams.cpp
  aliquot/io/writer.cpp
  aliquot/play/answers.cpp
  aliquot/play/console.cpp
  aliquot/play/dialogue.cpp
  aliquot/play/round_layout.cpp
  aliquot/play/notation.cpp
  aliquot/sheet/bare_row.cpp
  aliquot/sheet/batch.cpp
  aliquot/sheet/header.cpp
  aliquot/sheet/piped_input.cpp
  aliquot/sheet/record_reader.cpp
  aliquot/sheet/row.cpp
  aliquot/sheet/row_shape.cpp
  aliquot/sheet/sheet.cpp
  aliquot/sheet/summary.cpp
  aliquot/sheet/totals.cpp
  aliquot/cli/arguments.cpp
  aliquot/cli/game_options.cpp
  aliquot/cli/input_mode.cpp
  aliquot/cli/nearest.cpp
  aliquot/cli/parser.cpp
  aliquot/cli/tool.cpp
  aliquot/flarsheim/command.cpp
  aliquot/flarsheim/game.cpp
  aliquot/flarsheim/rules.cpp
  aliquot/flarsheim/words.cpp
  aliquot/rings/coin.cpp
  aliquot/rings/command.cpp
  aliquot/rings/game.cpp
  aliquot/rings/progression_printer.cpp
  aliquot/rings/rules.cpp
  aliquot/rings/words.cpp
  aliquot/shoeduel/arithmetic.cpp
  aliquot/shoeduel/command.cpp
  aliquot/shoeduel/equation.cpp
  aliquot/shoeduel/factor.cpp
  aliquot/shoeduel/heading.cpp
  aliquot/shoeduel/plain_round.cpp
  aliquot/shoeduel/rules.cpp
  aliquot/shoeduel/shoe.cpp
  aliquot/shoeduel/solo.cpp
  aliquot/shoeduel/words.cpp
  aliquot/shoeduel/worksheet.cpp)
add_library(aliquot::aliquot ALIAS aliquot)

target_compile_features(aliquot PUBLIC cxx_std_20)
target_include_directories(aliquot PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_definitions(aliquot PRIVATE ALIQUOT_VERSION="${PROJECT_VERSION}")
target_compile_options(aliquot PRIVATE -ffunction-sections -fdata-sections)

# All four are header-only, and no installed header includes them.
target_link_libraries(
  aliquot PUBLIC $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:cxxopts::cxxopts>
                 $<BUILD_INTERFACE:fmt::fmt-header-only> $<BUILD_INTERFACE:range-v3::range-v3>)

find_library(ALIQUOT_UTF8PROC NAMES libutf8proc.a utf8proc REQUIRED)
target_link_libraries(aliquot PUBLIC ${ALIQUOT_UTF8PROC})

# A library of its own, so that no game and no installed file grows for it.
find_package(Threads REQUIRED)
find_library(ALIQUOT_SECCOMP NAMES libseccomp.a seccomp REQUIRED)
# A static libarchive needs these after it.
foreach(name archive nettle acl lzma zstd lz4 bz2 z)
  find_library(ALIQUOT_LIB_${name} NAMES lib${name}.a ${name} REQUIRED)
  list(APPEND archive_libraries ${ALIQUOT_LIB_${name}})
endforeach()
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
file(GLOB_RECURSE proctor_sources CONFIGURE_DEPENDS aliquot/proctor/*.cpp)
add_library(aliquot_proctor STATIC ${proctor_sources})
# Each folder is a unit, so that an edit rebuilds one folder.
set_target_properties(aliquot_proctor PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS proctor_sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
# Grading spends its time in students' programs, so more optimisation only slows the build.
target_compile_options(aliquot_proctor PRIVATE $<$<CONFIG:Release>:-O1>)
target_compile_definitions(aliquot_proctor PRIVATE ALIQUOT_VERSION="${PROJECT_VERSION}")
target_link_libraries(
  aliquot_proctor
  PUBLIC aliquot Threads::Threads ${ALIQUOT_SECCOMP} ${archive_libraries}
  PRIVATE nlohmann_json::nlohmann_json)
