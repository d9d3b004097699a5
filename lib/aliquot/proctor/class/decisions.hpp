#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "aliquot/io/streams.hpp"
#include "aliquot/proctor/judge/grade.hpp"
#include "aliquot/sheet/row.hpp"

namespace aliquot::proctor {

/// The teacher's answers to proctor's questions, as a CSV file that proctor-class(1) describes.
class DecisionFile {
 public:
  /// Reads the file, if there is one. Throws Error, with the line.
  DecisionFile(std::filesystem::path path, Streams& streams);

  [[nodiscard]] const Decisions& decisions() const { return decisions_; }

  /// Adds a row to the file at once, so that an interrupt loses nothing.
  void add(const Form& form, bool is_same);

 private:
  void read();

  std::filesystem::path path_;
  Streams& streams_;
  Decisions decisions_;
  std::string text_;
  std::optional<Row::Separator> separator_;  ///< none until there is a header
};

}  // namespace aliquot::proctor
