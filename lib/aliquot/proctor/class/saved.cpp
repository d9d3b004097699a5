#include "aliquot/proctor/class/saved.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/files.hpp"

namespace aliquot::proctor {

// These names are the keys of a stored format. Any change to them needs a new `saved_format`.
NLOHMANN_JSON_SERIALIZE_ENUM(Verdict, {{Verdict::fail, "fail"},
                                       {Verdict::blocked, "blocked"},
                                       {Verdict::review, "review"},
                                       {Verdict::pass, "pass"}})
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Evidence, answers, screen, expected, ending, crash, arguments,
                                   command)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Form, expected, reply)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReviewQuestion, form, leans_to_fail, results, message, evidence,
                                   typed, model_reply, reply)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finding, verdict, message, evidence, results_earned,
                                   results_possible, questions, rests_on_questions,
                                   has_more_questions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Assessment, findings, why_not_run, error_output, doubt, remarks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SampleGame, part, program, screen)

constexpr int saved_format = 2;

std::uint64_t checksum_of(const Homework& homework, const JudgeOptions& options) {
  std::uint64_t sum = checksum_of(fmt::format("{} {}", ALIQUOT_VERSION, options.timeout.count()));
  const auto add = [&](const std::string& text) { sum = checksum_of(text + '\0', sum); };
  for (const GivenAnswer& reply : options.replies) {
    add(reply.text);
    add(reply.answer);
  }
  for (const Assignment& part : homework.parts) {
    add(part.own_checks != nullptr ? part.name : "");
    for (const auto& [name, text] : part.files) {
      add(name);
      add(text);
    }
    for (const Rule& rule : part.rules) {
      add(fmt::format("{} {} {}", rule.id, rule.is_exact, rule.is_hidden));
      for (const Example& example : rule.examples) {
        add(write_dialogue(example));
        add(shell_words(example.arguments));
      }
    }
  }
  return sum;
}

void write_saved(const fs::path& file, const SavedResult& saved) {
  nlohmann::json record{{"format", saved_format},
                        {"fingerprint", saved.fingerprint},
                        {"assessment", saved.result.assessment},
                        {"games", saved.result.games}};
  if (saved.result.lists) {
    record["lists"] = *saved.result.lists;
  }
  replace_file(file, record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

std::optional<SavedResult> read_saved(const fs::path& file, const Homework& homework) {
  if (!exists(file)) {
    return std::nullopt;
  }
  try {
    const auto record = nlohmann::json::parse(read_file(file));
    if (record.at("format") != saved_format) {
      return std::nullopt;
    }
    SavedResult saved;
    record.at("fingerprint").get_to(saved.fingerprint);
    record.at("assessment").get_to(saved.result.assessment);
    record.at("games").get_to(saved.result.games);
    if (record.contains("lists")) {
      saved.result.lists = record.at("lists").get<Finding>();
    }
    const std::size_t rules = nothing_run(homework, "").assessment.findings.size();
    return saved.result.assessment.findings.size() == rules ? std::optional(std::move(saved))
                                                            : std::nullopt;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

}  // namespace aliquot::proctor
