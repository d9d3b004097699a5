#pragma once

#include <string_view>
#include <vector>

#include "aliquot/proctor/submission/language.hpp"

// A Java file is known by the classes that it declares, since platforms and students rename files.
namespace aliquot::proctor {

bool has_java_main(std::string_view text);

/// Compiles the main file and those that declare the classes it uses, each under the name that
/// javac demands. Of two files that declare a class, the one nearer to the main file is taken.
std::vector<BuildPlan> java_plans(const SourceFile& main, const Sources& all);

}  // namespace aliquot::proctor
