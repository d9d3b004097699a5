#pragma once

#include <filesystem>

#include "aliquot/proctor/judge/grade.hpp"

namespace aliquot::proctor {

/// Looks for a list in a Python program, and in the modules beside it that it imports. `main` is
/// relative to `folder`. Python's own parser reads them, and none of their code is run. Any other
/// language is left for review.
Finding check_no_lists(const std::filesystem::path& folder, const std::filesystem::path& main);

}  // namespace aliquot::proctor
