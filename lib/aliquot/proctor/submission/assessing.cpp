#include "aliquot/proctor/submission/assessing.hpp"

#include <algorithm>
#include <deque>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/proctor/judge/evidence.hpp"
#include "aliquot/proctor/submission/built_program.hpp"
#include "aliquot/proctor/submission/matching.hpp"
#include "aliquot/proctor/submission/no_lists.hpp"
#include "aliquot/proctor/submission/overlay.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::size_t most_programs = 20;

bool mentions_any(std::string_view text, std::initializer_list<std::string_view> signs) {
  return std::ranges::any_of(
      signs, [&](std::string_view sign) { return text.find(sign) != std::string_view::npos; });
}

/// The files in which a program could start, those that seem to read input first. If there is none,
/// a build of each source will say what is lacking.
std::vector<const SourceFile*> main_files(const Sources& sources) {
  std::vector<const SourceFile*> mains;
  std::vector<const SourceFile*> others;
  for (const SourceFile& file : sources) {
    if (file.language != nullptr) {
      (file.language->has_main(file.text) ? mains : others).push_back(&file);
    }
  }
  std::stable_partition(mains.begin(), mains.end(), [](const SourceFile* file) {
    return mentions_any(file->text, {"input", "stdin", "scanf", "cin", "System.in", "readline"});
  });
  return mains.empty() ? others : mains;
}

SubmissionResult no_program(const Homework& homework, const Submission& submission) {
  std::vector<std::string_view> names;
  std::ranges::transform(languages(), std::back_inserter(names), &Language::name);
  std::string files;
  for (const std::filesystem::path& file : submission.files()) {
    files += printable(file.native()) + '\n';
  }
  SubmissionResult result = nothing_run(
      homework, files.empty() ? "no program was found: there are no files" : "no program was found",
      files.empty() ? ""
                    : fmt::format("None of these files is in {}:\n{}", fmt::join(names, ", "),
                                  excerpt(files)));
  result.assessment.doubt = "it may be in a form that proctor cannot read";
  return result;
}

/// One program's play of one part.
struct Attempt {
  const BuiltProgram* program;
  Assessment assessment{};

  [[nodiscard]] std::ptrdiff_t rules_kept() const {
    return std::ranges::count_if(assessment.findings, &Finding::keeps_points);
  }
};

Attempt attempt_part(const Assignment& part, const BuiltProgram& program,
                     const JudgeOptions& options) {
  Attempt attempt{&program};
  Assessment& assessment = attempt.assessment;
  if (const auto& build = program.failed_build()) {
    assessment = not_run(
        part,
        fmt::format("the build of {} {}", printable(program.path().native()), build->ending()),
        excerpt(build->output()));
  } else {
    assessment = assess(part, program.runner(), options);
  }
  set_command(assessment, program.shown_command());
  return attempt;
}

/// Of programs that fit a part equally well, the one that keeps the most rules counts.
Attempt best_attempt(const Assignment& part, const std::vector<const BuiltProgram*>& programs,
                     const JudgeOptions& options) {
  std::vector<Attempt> attempts;
  std::vector<std::string> names;
  for (const BuiltProgram* program : programs) {
    attempts.push_back(attempt_part(part, *program, options));
    names.push_back(printable(program->path().native()));
  }
  const auto [worst, best] = std::ranges::minmax(attempts, {}, &Attempt::rules_kept);
  Attempt attempt = best;
  if (worst.rules_kept() < best.rules_kept() && attempt.assessment.doubt.empty()) {
    attempt.assessment.doubt =
        fmt::format("several programs play the game ({}), and the best one was counted",
                    fmt::join(names, ", "));
  }
  return attempt;
}

/// Tries the program briefly on each part. Left to itself, `resemblance` would spend hundreds of
/// runs on making sense of a program that plays another game.
Candidate try_briefly(const Homework& homework, const BuiltProgram& program,
                      const JudgeOptions& options) {
  constexpr int most_runs = 2;
  Candidate candidate{program.path(), std::vector<int>(homework.parts.size()),
                      program.failed_build().has_value()};
  for (std::size_t part = 0; part < homework.parts.size() && !program.failed_build(); ++part) {
    int runs = 0;
    bool has_failed = false;
    const Runner limited = [&](const Keyboard& keyboard, const RunOptions& run) {
      if (++runs > most_runs) {
        return Conversation{{Turn{}}};
      }
      Conversation conversation = program.runner()(keyboard, run);
      has_failed = !conversation.is_clean();
      return conversation;
    };
    candidate.fit[part] = resemblance(homework.parts[part], limited, options);
    if (candidate.fit[part] == 0) {
      candidate.is_broken = has_failed;
      break;  // It asks nothing, whatever the game.
    }
  }
  return candidate;
}

/// For each part, the programs to grade.
std::vector<std::vector<const BuiltProgram*>> choose_programs(
    const Homework& homework, const std::deque<BuiltProgram>& programs,
    const JudgeOptions& options) {
  if (homework.parts.size() == 1 && programs.size() == 1) {
    return {{&programs.front()}};
  }
  std::vector<std::string> parts;
  for (const Assignment& part : homework.parts) {
    parts.push_back(
        to_lower((std::filesystem::path(part.name) / "").parent_path().filename().native()));
  }
  std::vector<Candidate> candidates;
  candidates.reserve(programs.size());
  for (const BuiltProgram& program : programs) {
    candidates.push_back(try_briefly(homework, program, options));
  }
  std::vector<std::vector<const BuiltProgram*>> chosen;
  for (const std::vector<std::size_t>& indexes : match_programs(parts, candidates)) {
    std::ranges::transform(indexes, std::back_inserter(chosen.emplace_back()),
                           [&](std::size_t i) { return &programs[i]; });
  }
  return chosen;
}

SubmissionResult assess_programs(const Homework& homework, const Submission& submission,
                                 const std::deque<BuiltProgram>& programs,
                                 const JudgeOptions& options) {
  SubmissionResult result;
  std::vector<Assessment> assessments;
  const auto chosen = choose_programs(homework, programs, options);
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    const Assignment& part = homework.parts[i];
    if (chosen[i].empty()) {
      assessments.push_back(not_run(part, "no program was found"));
      assessments.back().doubt = "it may be inside another program";
      continue;
    }
    Attempt attempt = best_attempt(part, chosen[i], options);
    const std::string name = printable(attempt.program->path().native());
    if (programs.size() > 1 || homework.parts.size() > 1) {
      attempt.assessment.remarks.insert(attempt.assessment.remarks.begin(),
                                        fmt::format("The program graded is {}.", name));
    }
    if (homework.bans_lists && attempt.assessment.why_not_run.empty()) {
      result.lists = check_no_lists(submission.folder(), attempt.program->path());
    }
    result.is_provisional = result.is_provisional || !attempt.assessment.error_output.empty();
    result.games.push_back({part.name, name, attempt.assessment.first_screen});
    assessments.push_back(std::move(attempt.assessment));
  }
  result.assessment = join_parts(homework, std::move(assessments));
  return result;
}

/// The student's sources, and those among the assignment's files, which lie in `folder`.
Sources with_files(Sources sources, const Files& files, const std::filesystem::path& folder) {
  for (const auto& [name, text] : files) {
    if (language_of(name) != nullptr || is_header(name)) {
      sources.push_back({folder / name, text, language_of(name)});
    }
  }
  return sources;
}

SubmissionResult assess_sources(const Homework& homework, const Submission& submission,
                                Toolbox& toolbox, const JudgeOptions& options) {
  const Files& files = homework.parts.front().files;
  Sources sources = tidy_sources(submission);
  std::erase_if(sources,
                [&](const SourceFile& file) { return files.contains(file.path.filename()); });
  const std::vector<const SourceFile*> mains = main_files(sources);
  if (mains.empty()) {
    return no_program(homework, submission);
  }
  std::deque<BuiltProgram> programs;
  std::optional<MissingTool> missing;
  for (const SourceFile* main : std::span(mains).first(std::min(mains.size(), most_programs))) {
    try {
      const std::filesystem::path beside = main->path.parent_path();
      put_files(files, submission.folder() / beside);
      programs.emplace_back(submission.folder(), *main, with_files(sources, files, beside),
                            toolbox.tools_for(*main->language), build_timeout(options.timeout));
    } catch (const MissingTool& error) {
      missing = error;
    }
  }
  SubmissionResult result = assess_programs(homework, submission, programs, options);
  Assessment& found = result.assessment;
  // A program that could not be tried matters only if the others leave something to be desired.
  if (missing && !(found.why_not_run.empty() && found.doubt.empty())) {
    throw MissingTool(*missing);
  }
  if (mains.size() > most_programs && found.doubt.empty()) {
    found.doubt = fmt::format("only {} of its {} programs were tried", most_programs, mains.size());
  }
  return result;
}

}  // namespace

SubmissionResult assess_submission(const Homework& homework, const Submission& submission,
                                   Toolbox& toolbox, const JudgeOptions& options) {
  std::string why_not_run = submission.refusal();
  if (why_not_run.empty()) {
    try {
      return assess_sources(homework, submission, toolbox, options);
    } catch (const CannotStart& error) {
      why_not_run = error.what();
    }
  }
  SubmissionResult result = nothing_run(homework, why_not_run);
  result.assessment.doubt = "its files could not be used";
  return result;
}

}  // namespace aliquot::proctor
