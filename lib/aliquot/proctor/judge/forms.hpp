#pragma once

#include "aliquot/proctor/judge/sample.hpp"

namespace aliquot::proctor {

/// Fills in the two forms of a sample's reading. If `is_verbatim`, the doubt is about some detail,
/// so they are the two texts as they stand.
void describe_forms(const Sample& sample, bool is_verbatim);

/// Text on one line, safe to print; if it is long, its start and a checksum of the whole.
std::string as_form(std::string_view text);

}  // namespace aliquot::proctor
