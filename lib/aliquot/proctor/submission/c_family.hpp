#pragma once

#include <string_view>
#include <vector>

#include "aliquot/proctor/submission/language.hpp"

// How C and C++ are built. Students seldom hand in a makefile, so several ways are tried.
namespace aliquot::proctor {

bool has_c_main(std::string_view text);

std::vector<BuildPlan> c_plans(const SourceFile& main, const Sources& all);
std::vector<BuildPlan> cpp_plans(const SourceFile& main, const Sources& all);

}  // namespace aliquot::proctor
