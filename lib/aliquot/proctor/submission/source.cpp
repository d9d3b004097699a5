#include "aliquot/proctor/submission/source.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "aliquot/io/error.hpp"
#include "aliquot/io/line_reader.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/submission/language.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::uintmax_t most_source_bytes = 8U << 20U;  ///< in one submission

/// Nothing if it is not text.
std::optional<std::string> read_source(const fs::path& file) {
  LineReader lines(file_source(file), file);
  std::string text;
  try {
    while (const auto line = lines.next()) {
      text.append(*line) += '\n';
    }
  } catch (const Error&) {
    return std::nullopt;
  }
  return text;
}

/// Python lets a file name its own encoding in its first two lines.
bool declares_encoding(std::string_view text) {
  const std::string_view head = text.substr(0, text.find('\n', text.find('\n') + 1));
  return head.starts_with('#') && (head.find("coding:") != std::string_view::npos ||
                                   head.find("coding=") != std::string_view::npos);
}

bool is_word_byte(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return byte >= 0x80 || std::isalnum(byte) != 0 || c == '_' || c == '$';
}

/// The length of the comment or literal that starts the text, or 0.
std::size_t comment_or_literal(std::string_view text) {
  for (const auto& [open, close] : {std::pair<std::string_view, std::string_view>{"//", "\n"},
                                    {"/*", "*/"},
                                    {R"(""")", R"(""")"}}) {
    if (text.starts_with(open)) {
      return std::min(text.find(close, open.size()), text.size() - close.size()) + close.size();
    }
  }
  if (text.front() != '"' && text.front() != '\'') {
    return 0;
  }
  std::size_t end = 1;
  while (end < text.size() && text[end] != text.front() && text[end] != '\n') {
    end += text[end] == '\\' ? 2U : 1U;
  }
  return std::min(end + 1, text.size());
}

}  // namespace

fs::path plain_source_name(fs::path file) {
  if (to_lower(file.extension().native()) == ".txt" && file.stem().has_extension()) {
    file.replace_extension();
  }
  return file.replace_extension(to_lower(file.extension().native()));
}

Sources tidy_sources(const Submission& submission) {
  Sources sources;
  std::uintmax_t bytes = 0;
  for (const fs::path& file : submission.files()) {
    const fs::path name = plain_source_name(file);
    const fs::path from = submission.folder() / file;
    const fs::path to = submission.folder() / name;
    const Language* language = language_of(name);
    if ((language == nullptr && !is_header(name)) ||
        std::ranges::count(names_in(file.native()), "node_modules") > 0 ||
        (from != to && fs::exists(to)) || bytes + fs::file_size(from) > most_source_bytes) {
      continue;
    }
    bytes += fs::file_size(from);
    const std::optional<std::string> text = read_source(from);
    if (!text) {
      continue;
    }
    fs::rename(from, to);
    if (!declares_encoding(*text)) {
      file_sink(to)(*text);
    }
    sources.push_back({name, *text, language});
  }
  return sources;
}

std::vector<std::string_view> code_tokens(std::string_view text) {
  std::vector<std::string_view> tokens;
  while (!text.empty()) {
    std::size_t length = comment_or_literal(text);
    if (length == 0) {
      length = std::max<std::size_t>(
          static_cast<std::size_t>(std::ranges::find_if_not(text, is_word_byte) - text.begin()), 1);
      if (std::isspace(static_cast<unsigned char>(text.front())) == 0) {
        tokens.push_back(text.substr(0, length));
      }
    }
    text.remove_prefix(length);
  }
  return tokens;
}

bool has_tokens(std::string_view text, std::initializer_list<std::string_view> wanted) {
  const std::vector<std::string_view> tokens = code_tokens(text);
  return std::search(tokens.begin(), tokens.end(), wanted.begin(), wanted.end()) != tokens.end();
}

}  // namespace aliquot::proctor
