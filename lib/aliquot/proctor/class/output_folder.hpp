#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "aliquot/io/writer.hpp"
#include "aliquot/proctor/run/descriptor.hpp"

namespace aliquot::proctor {

/// The folder of a class's results, as proctor-class(1) describes. One proctor at a time has it.
class OutputFolder {
 public:
  /// Makes it if need be. Throws Error.
  explicit OutputFolder(std::filesystem::path path);

  [[nodiscard]] std::filesystem::path file(std::string_view name) const { return path_ / name; }
  [[nodiscard]] std::filesystem::path feedback_file(std::string_view id) const;
  [[nodiscard]] std::filesystem::path saved_file(std::string_view id) const;

  /// Removes the feedback of earlier runs, except where `is_current` holds for its file.
  void remove_old_feedback(
      const std::function<bool(const std::filesystem::path&)>& is_current) const;

 private:
  std::filesystem::path path_;
  Descriptor lock_;
};

/// An ID as a name that any system can store, and no shell takes for an option: each byte that
/// would not do is written as `%2F` and the like. Different IDs give different names.
std::string file_name_for(std::string_view id);

}  // namespace aliquot::proctor
