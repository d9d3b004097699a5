#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "aliquot/io/writer.hpp"
#include "aliquot/proctor/report/overview.hpp"
#include "aliquot/proctor/submission/homework.hpp"

// One page for a class, with no script and nothing to fetch. It is written a student at a time.
namespace aliquot::proctor {

/// All that comes before the students. `notes` are about the download and the roster.
void write_html_top(Writer& out, std::string_view title, const Overview& overview,
                    std::span<const std::string> notes);

/// `position` is that of the grade in the overview, whose links lead here.
void write_html_student(Writer& out, std::size_t position, const Grade& grade,
                        std::span<const SampleGame> games);

inline constexpr std::string_view html_end = "</html>\n";

}  // namespace aliquot::proctor
