#include "aliquot/proctor/submission/matching.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "aliquot/io/text.hpp"
#include "aliquot/proctor/submission/entry.hpp"

namespace aliquot::proctor {
namespace {

/// About as much as one more answer taken.
constexpr int worth_of_a_name = 4;

/// The part that a file's name mentions, or else its folder's, if that is just one.
std::optional<std::size_t> part_named_by(const std::filesystem::path& path,
                                         std::span<const std::string> parts) {
  std::vector<std::string> names = names_in(to_lower(path.native()));
  std::ranges::reverse(names);
  for (const std::string& name : names) {
    const auto is_mentioned = [&](const std::string& part) {
      return name.find(part) != std::string::npos;
    };
    if (std::ranges::count_if(parts, is_mentioned) == 1) {
      return std::ranges::find_if(parts, is_mentioned) - parts.begin();
    }
  }
  return std::nullopt;
}

class Matching {
 public:
  Matching(std::span<const std::string> parts, std::span<const Candidate> candidates)
      : candidates_(candidates), chosen_(parts.size()) {
    for (const Candidate& candidate : candidates) {
      named_.push_back(part_named_by(candidate.path, parts));
    }
  }

  std::vector<std::vector<std::size_t>> choose() && {
    for (std::size_t program = 0; program < candidates_.size(); ++program) {
      offer_to_best_part(program);
    }
    for (std::size_t part = 0; part < chosen_.size(); ++part) {
      if (chosen_[part].empty()) {
        take_leftover(part);
      }
    }
    return std::move(chosen_);
  }

 private:
  [[nodiscard]] int score(std::size_t program, std::size_t part) const {
    const int fit = candidates_[program].fit[part];
    return fit + (fit > 0 && named_[program] == part ? worth_of_a_name : 0);
  }

  void offer_to_best_part(std::size_t program) {
    std::size_t part = 0;
    for (std::size_t other = 1; other < chosen_.size(); ++other) {
      part = score(program, other) > score(program, part) ? other : part;
    }
    std::vector<std::size_t>& rivals = chosen_[part];
    const int to_beat = rivals.empty() ? 1 : score(rivals.front(), part);
    if (score(program, part) > to_beat) {
      rivals.clear();
    }
    if (score(program, part) >= to_beat) {
      rivals.push_back(program);
    }
  }

  void take_leftover(std::size_t part) {
    const auto claim = [&](std::size_t program) {
      const Candidate& candidate = candidates_[program];
      return std::tuple(named_[program] == part, candidate.is_broken, candidate.fit[part]);
    };
    std::vector<std::size_t> leftovers;
    for (std::size_t program = 0; program < candidates_.size(); ++program) {
      const bool is_taken = std::ranges::any_of(
          chosen_, [&](const auto& programs) { return std::ranges::count(programs, program) > 0; });
      if (!is_taken && named_[program].value_or(part) == part) {
        leftovers.push_back(program);
      }
    }
    if (!leftovers.empty()) {
      chosen_[part] = {std::ranges::max(leftovers, {}, claim)};
    }
  }

  std::span<const Candidate> candidates_;
  std::vector<std::optional<std::size_t>>
      named_;  ///< for each program, the part that it is named for
  std::vector<std::vector<std::size_t>> chosen_;
};

}  // namespace

std::vector<std::vector<std::size_t>> match_programs(std::span<const std::string> parts,
                                                     std::span<const Candidate> candidates) {
  return Matching(parts, candidates).choose();
}

}  // namespace aliquot::proctor
