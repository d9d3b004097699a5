#pragma once

#include <optional>
#include <string>
#include <string_view>

// How course platforms name the files and folders of a download.
namespace aliquot::proctor {

enum class Platform { none, canvas, moodle, blackboard };

/// What a platform has put into one name.
struct PlatformName {
  Platform platform;
  std::string id;  ///< for Blackboard, still after the assignment's title and a `_`
  std::string student{};
  std::string file{};     ///< the student's own name for it; empty for a folder or a receipt
  std::string attempt{};  ///< its time, for Blackboard
  bool is_late = false;
};

std::optional<PlatformName> read_platform_name(const std::string& name);

/// Canvas adds a count to the name of a file that was handed in before: `sum-2.py`.
struct Resubmission {
  std::string file;  ///< without the count
  int count = 0;
};

Resubmission read_resubmission(const std::string& file);

/// The line `Name: Student A (user)` of Blackboard's receipt.
struct Receipt {
  std::string student;
  std::string user;
};

std::optional<Receipt> read_receipt(std::string_view text);

}  // namespace aliquot::proctor
