#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "aliquot/io/streams.hpp"
#include "aliquot/proctor/judge/grade.hpp"

namespace aliquot::proctor {

/// The teacher's answers to proctor's questions, as a CSV file that proctor-class(1) describes.
class DecisionFile {
 public:
  /// Reads the file, if there is one. Throws Error, with the line.
  DecisionFile(std::filesystem::path path, Streams& streams);

  [[nodiscard]] const Decisions& decisions() const { return decisions_; }

  /// Saves the file at once, so that an interrupt loses nothing.
  void add(const Form& form, bool is_same);

 private:
  void add_row(std::vector<std::string> cells);

  std::filesystem::path path_;
  Decisions decisions_;
  std::string text_ = "same,expected,reply,comment\n";
};

}  // namespace aliquot::proctor
