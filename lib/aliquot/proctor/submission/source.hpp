#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "aliquot/proctor/submission/submission.hpp"

namespace aliquot::proctor {

struct Language;

struct SourceFile {
  std::filesystem::path path;  ///< relative to the submission's folder
  std::string text;
  const Language* language;  ///< null for a header
};

using Sources = std::vector<SourceFile>;

/// A name as a compiler wants it: `Sum.PY`, and Notepad's `Sum.py.txt`, become `Sum.py`.
std::filesystem::path plain_source_name(std::filesystem::path file);

/// The student's own source files, in order. Each is saved again under its plain name and as UTF-8,
/// and so is each header.
Sources tidy_sources(const Submission& submission);

/// The words and punctuation of code in the style of C, without its comments and literals.
std::vector<std::string_view> code_tokens(std::string_view text);

/// Whether these come in a row among the text's code_tokens().
bool has_tokens(std::string_view text, std::initializer_list<std::string_view> wanted);

}  // namespace aliquot::proctor
