#include "aliquot/proctor/builtin/model.hpp"

#include <span>

#include <range/v3/range/conversion.hpp>
#include <range/v3/view/split.hpp>
#include <range/v3/view/transform.hpp>

#include "aliquot/io/text.hpp"
#include "aliquot/rings/words.hpp"
#include "aliquot/shoeduel/words.hpp"

namespace aliquot::proctor {
namespace {

/// A step that met the end of the input has no answer, even if it is not the last.
Example play_from_file(Game& game, LineReader& answers) {
  std::vector<Step> steps{Step{{{{""}}}}};
  std::size_t bytes = 0;
  const auto print = [&](std::string_view text) {
    if ((bytes += text.size()) > max_checked_bytes) {
      throw Error("the dialogue for these answers is past the limit of 16 MiB");
    }
    steps.back().printed.front().texts.front() += text;
  };
  // The game flushes its prompt before it reads, so one answer a read divides up its output.
  std::string unsent;
  const auto answer = [&](std::span<char> room) {
    if (unsent.empty()) {
      if (const auto line = answers.next_filled()) {
        steps.back().answer = {std::string(*line)};
        unsent = std::string(*line) + '\n';
      }
      steps.push_back({{{{""}}}});
    }
    const std::size_t count = unsent.copy(room.data(), room.size());
    unsent.erase(0, count);
    return count;
  };

  Streams streams("", {answer, print, [](std::string_view /*note*/) {}});
  LineReader input = streams.open("-");
  Dialogue dialogue(streams, {View::interactive}, input);
  try {
    game.play_game(dialogue);
    streams.out().flush();
  } catch (const FileError&) {
    throw;
  } catch (const Error& error) {
    throw Error(error.what(), answers.place());
  }
  return {std::move(steps)};
}

}  // namespace

std::vector<Alternatives> split_answers(std::string_view answers) {
  using ranges::views::split;
  return answers | split(' ') | ranges::views::transform(split('|')) |
         ranges::to<std::vector<Alternatives>>;
}

Example play_model(Game& game, std::string_view answers) {
  const std::vector<Alternatives> all = split_answers(answers);
  std::string lines;
  for (const Alternatives& answer : all) {
    lines += answer.front() + '\n';
  }
  LineReader reader(string_source(lines), "answers");
  Example example = play_from_file(game, reader);
  for (std::size_t i = 0; i + 1 < example.steps.size(); ++i) {
    example.steps[i].answer = all.at(i);
  }
  return example;
}

void mark(Example& example, const Alternatives& result, std::string_view lead) {
  for (Step& step : example.steps) {
    for (auto piece = step.printed.begin(); piece != step.printed.end(); ++piece) {
      std::string& text = piece->texts.front();
      if (const std::size_t at = text.find(std::string(lead) + result.front());
          !piece->is_result && at != std::string::npos) {
        const std::string after = text.substr(at + lead.size() + result.front().size());
        text.resize(at + lead.size());
        piece = step.printed.insert(piece + 1, {{result, true}, {{after}}});
      }
    }
  }
}

void mark_numbers(Example& example, std::string_view lead) {
  for (const Step& step : example.steps) {
    if (const std::size_t at = step.text().find(lead); at != std::string::npos) {
      mark(example, {std::to_string(std::stoi(step.text().substr(at + lead.size())))}, lead);
    }
  }
}

void mark_two_spellings(Example& example, const BuiltinGame& game) {
  const std::string go(rings::here_we_go);
  mark(example, {go, go.substr(0, go.size() - 1)});
  if (&game == &sum_game) {
    const std::string sum(trim(shoeduel::sum_prompt));
    const std::string result(trim(shoeduel::result_prompt));
    mark(example, {sum, result});
    mark(example, {result, sum});
  }
}

std::optional<Difference> check_output(const BuiltinGame& game, LineReader& answers,
                                       std::string_view output) {
  const auto prompt_of = [](const std::string& text) { return text.substr(text.rfind('\n') + 1); };
  Example loose = play_from_file(*game.model(output), answers);
  const std::vector<Step> played = loose.steps;
  for (std::size_t i = 1; i < played.size(); ++i) {
    const std::string text = played[i].text();
    const bool is_own_ending =
        (text.starts_with(shoeduel::won.line) || text.starts_with(shoeduel::tied.line)) &&
        output.find(shoeduel::lost.line) == std::string_view::npos;
    if (played[i - 1].answer.empty() || is_own_ending) {
      loose.steps[i].printed = {{{std::string(1, free_text)}}};
    } else if (prompt_of(played[i - 1].text()) == prompt_of(text)) {
      loose.steps[i].printed = {
          {{free_text + prompt_of(text)}}};  // the same question, after a complaint
    }
  }
  mark_two_spellings(loose, game);
  return compare(loose, output);
}

}  // namespace aliquot::proctor
