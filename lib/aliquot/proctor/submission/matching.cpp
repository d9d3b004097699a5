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

using Chosen = std::vector<std::vector<std::size_t>>;

/// Gives each program to the part that it fits best. A part keeps only the best that came to it.
Chosen best_fits(std::span<const std::string> parts, std::span<const Candidate> candidates) {
  Chosen chosen(parts.size());
  std::vector<int> to_beat(parts.size(), 1);
  for (std::size_t program = 0; program < candidates.size(); ++program) {
    std::vector<int> fit = candidates[program].fit;
    if (const auto named = part_named_by(candidates[program].path, parts);
        named && fit[*named] > 0) {
      fit[*named] += worth_of_a_name;
    }
    const auto part = static_cast<std::size_t>(std::ranges::max_element(fit) - fit.begin());
    if (fit[part] > to_beat[part]) {
      chosen[part].clear();
      to_beat[part] = fit[part];
    }
    if (fit[part] == to_beat[part]) {
      chosen[part].push_back(program);
    }
  }
  return chosen;
}

}  // namespace

Chosen match_programs(std::span<const std::string> parts, std::span<const Candidate> candidates) {
  Chosen chosen = best_fits(parts, candidates);
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const auto named = [&](std::size_t i) { return part_named_by(candidates[i].path, parts); };
    std::vector<std::size_t> leftovers;
    for (std::size_t i = 0; i < candidates.size() && chosen[part].empty(); ++i) {
      const auto has_it = [&](const auto& programs) { return std::ranges::count(programs, i) > 0; };
      if (std::ranges::none_of(chosen, has_it) && named(i).value_or(part) == part) {
        leftovers.push_back(i);
      }
    }
    if (!leftovers.empty()) {
      chosen[part] = {std::ranges::max(leftovers, {}, [&](std::size_t i) {
        return std::tuple(named(i) == part, candidates[i].is_broken, candidates[i].fit[part]);
      })};
    }
  }
  return chosen;
}

}  // namespace aliquot::proctor
