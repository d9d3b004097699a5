#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

// How course platforms name the files and folders of a download.
namespace aliquot::proctor {

enum class Layout { plain, canvas, moodle, blackboard, d2l };

/// By Layout, as --layout takes them.
inline constexpr auto layout_names =
    std::to_array<std::string_view>({"plain", "Canvas", "Moodle", "Blackboard", "D2L"});

inline std::string_view name_of(Layout layout) {
  return layout_names[static_cast<std::size_t>(layout)];
}

/// What a platform has put into the name of a file or folder.
struct Label {
  std::string id;         ///< for Blackboard, still after the assignment's title and a `_`
  std::string name{};     ///< of the student or the team
  std::string file{};     ///< the student's own name for it; empty for a folder or a receipt
  std::string attempt{};  ///< its time, in a form that sorts
  bool is_late = false;
  std::string other_id{};  ///< that the name could give too
};

std::optional<Label> read_label(Layout layout, const std::string& text);

/// The ID and name in the first line of Blackboard's receipt: `Name: Student A (user)`.
std::optional<Label> read_receipt(std::string_view text);

/// A file's name without the count or UUID that Canvas adds if it is in use, as in `sum-2.py`.
std::string without_canvas_suffix(const std::string& file);

}  // namespace aliquot::proctor
