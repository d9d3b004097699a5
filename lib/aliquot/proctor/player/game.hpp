#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "aliquot/proctor/assignment/script.hpp"
#include "aliquot/proctor/player/prompts.hpp"
#include "aliquot/proctor/run/conversation.hpp"

namespace aliquot::proctor {

/// Where the flow of a game parted from its script.
struct Fault {
  enum class Kind {
    accepted,   ///< it did not ask again after the bad answer of `exchange`
    refused,    ///< it asked again after the good answer of `exchange`
    ended,      ///< it ended, crashed or hung when `exchange` was due
    misplaced,  ///< it asked another question when `exchange` was due
    went_on,    ///< it did not end after `exchange`, which was the last
  };

  Kind kind;
  std::size_t exchange;
};

/// A script, and what a program made of it.
struct PlayedGame {
  Script script;
  Conversation conversation{};  ///< without the message of a crash
  std::vector<Role> roles{};    ///< for each turn in which it asked

  /// For each exchange whose answer was typed, the turn that follows.
  std::vector<std::optional<std::size_t>> turn_after{};

  /// For each exchange, the turn that has its reply: the first after all the answers so far, in
  /// whatever order they were asked for.
  std::vector<std::optional<std::size_t>> reply_turn{};

  std::optional<Fault> fault{};
  std::optional<std::string> crash{};  ///< the message, which may be empty, if it crashed

  /// Whether its output is read as one reply, since nothing ties its parts to the answers.
  bool is_one_reply = false;

  [[nodiscard]] bool has_fault(Fault::Kind kind) const { return fault && fault->kind == kind; }
  [[nodiscard]] bool broke_down() const { return crash || conversation.hit_limit(); }

  /// Whether it ended without a question, although the script has answers.
  [[nodiscard]] bool asked_nothing() const { return roles.empty() && script.size() > 1; }

  /// Whether any answer of the round was typed.
  [[nodiscard]] bool began(std::size_t round) const;

  /// The text in which the results of an exchange should stand; empty if it has no reply_turn.
  [[nodiscard]] std::string reply(std::size_t exchange) const;
};

/// Takes a runtime's report of a crash out of the last turn, and returns it; or nothing if the
/// program did not crash. To exit with a status and words of one's own is no crash.
std::optional<std::string> take_crash(Conversation& conversation);

}  // namespace aliquot::proctor
