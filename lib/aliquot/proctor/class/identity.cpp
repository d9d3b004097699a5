#include "aliquot/proctor/class/identity.hpp"

#include <algorithm>
#include <cctype>

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/split.hpp>

#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"

namespace aliquot::proctor {
namespace {

bool is_between_words(char c) { return c >= ' ' && c <= '~' && std::isalnum(c) == 0; }

/// Platforms leave apostrophes out of files' names.
std::string plain_name(std::string_view name) {
  return boost::erase_all_copy(boost::erase_all_copy(folded(name), "'"), "’");
}

std::string letters_of_name(std::string_view name) {
  std::string letters = plain_name(name);
  std::erase_if(letters, is_between_words);
  return letters;
}

}  // namespace

std::string loose_id(std::string_view id) {
  id = trim(id);
  id = id.starts_with("=\"") ? unwrap(id.substr(1)) : id;
  id.remove_prefix(id.starts_with('\'') || id.starts_with('#') ? 1 : 0);
  id.remove_suffix(id.ends_with(".0") ? 2 : 0);
  while (id.size() > 1 && id.starts_with('0')) {
    id.remove_prefix(1);
  }
  return to_lower(composed(id));
}

std::optional<std::size_t> IdIndex::find(const std::string& id) const {
  if (exact_.count(id) == 1) {
    return exact_.find(id)->second;
  }
  const std::string loose = loose_id(id);
  return !loose.empty() && loose_.count(loose) == 1 ? std::optional(loose_.find(loose)->second)
                                                    : std::nullopt;
}

NameWords words_of_name(std::string_view name) {
  NameWords words;
  boost::split(words, plain_name(name), is_between_words);
  words.erase("");
  return words;
}

bool names_agree(std::string_view a, std::string_view b) {
  const std::string first = letters_of_name(a);
  const std::string second = letters_of_name(b);
  // "astudent" is "studenta" with its end moved to the front, so it is in that written twice.
  return !first.empty() && !second.empty() &&
         ((first.size() == second.size() && (second + second).find(first) != std::string::npos) ||
          std::ranges::includes(words_of_name(a), words_of_name(b)) ||
          std::ranges::includes(words_of_name(b), words_of_name(a)));
}

}  // namespace aliquot::proctor
