#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/proctor/submission/source.hpp"

namespace aliquot::proctor {

/// One way to build and run a program. Both commands run in the folder of its main file.
struct BuildPlan {
  std::vector<std::string> build;  ///< empty if there is nothing to build
  std::vector<std::string> run;
  std::string shown;  ///< the same for a shell; empty if it would act otherwise on piped answers
  std::vector<std::string> environment{};
  Sources extra_files{};  ///< to be written before the build

  bool operator==(const BuildPlan& other) const { return build == other.build && run == other.run; }
};

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  std::vector<std::string> tools;  ///< the commands that its plans need

  /// Arguments that make the first tool print its own path, if it may be a slow wrapper.
  std::vector<std::string> print_path;

  /// A program that does nothing, to try the tools with.
  std::string_view sample;

  /// Whether a program could start in a file with this text.
  bool (*has_main)(std::string_view text);

  /// The ways to build the program that starts in `main`, the likeliest first.
  std::vector<BuildPlan> (*plans)(const SourceFile& main, const Sources& all);
};

const std::vector<Language>& languages();

/// By the extension of a plain_source_name(). Null if the file is in no language that proctor
/// knows.
const Language* language_of(const std::filesystem::path& file);

bool is_header(const std::filesystem::path& file);

/// A file as a command's argument, when the command runs beside `main`.
std::string argument_for(const std::filesystem::path& file, const SourceFile& main);

// C and C++. Students seldom hand in a makefile, so several ways are tried.
bool has_c_main(std::string_view text);
std::vector<BuildPlan> c_plans(const SourceFile& main, const Sources& all);
std::vector<BuildPlan> cpp_plans(const SourceFile& main, const Sources& all);

// Java. A file is known by the classes that it declares, since platforms and students rename files.
bool has_java_main(std::string_view text);
std::vector<BuildPlan> java_plans(const SourceFile& main, const Sources& all);

}  // namespace aliquot::proctor
