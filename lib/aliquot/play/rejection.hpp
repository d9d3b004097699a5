#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace aliquot {

/// An answer or a row that cannot be played. what() is the complaint: a sentence for the player.
class Rejection : public std::runtime_error {
 public:
  explicit Rejection(const std::string& complaint, std::string subject = {})
      : std::runtime_error(complaint), subject_(std::move(subject)) {}

  /// The complaint, after the text that it is about, for a reader who did not just type that.
  [[nodiscard]] std::string reason() const {
    return subject_.empty() ? what() : subject_ + ": " + what();
  }

 private:
  std::string subject_;
};

}  // namespace aliquot
