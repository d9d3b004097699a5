#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "aliquot/io/writer.hpp"
#include "aliquot/proctor/report/overview.hpp"
#include "aliquot/proctor/submission/homework.hpp"

namespace aliquot::proctor {

/// One page for a class, with no script and nothing to fetch. It is written a student at a time.
class HtmlReport {
 public:
  /// Writes all that comes before the students. `notes` are about the download and the roster.
  HtmlReport(Writer& out, std::string_view title, const Overview& overview,
             std::span<const std::string> notes);

  /// Takes the grades in the order in which the overview had them.
  void add(const Grade& grade, std::span<const SampleGame> games);
  void finish();

 private:
  Writer& out_;
  std::size_t count_ = 0;
};

}  // namespace aliquot::proctor
