#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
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
  Conversation conversation{};                        ///< without the message of a crash
  std::vector<Role> roles{};                          ///< for each turn that was answered
  std::vector<std::optional<std::size_t>> turn_of{};  ///< for each exchange, when it was last typed
  std::optional<Fault> fault{};
  std::optional<std::string> crash{};  ///< the message, which may be empty, if it crashed

  /// For a program that reads all its input before it prints: for each exchange, the part of its
  /// output that has the reply.
  std::vector<std::string> outputs{};

  [[nodiscard]] bool asked_nothing() const { return roles.empty(); }
  [[nodiscard]] bool has_fault(Fault::Kind kind) const { return fault && fault->kind == kind; }
  [[nodiscard]] bool broke_down() const { return crash || conversation.hit_limit(); }
  [[nodiscard]] bool met_end_of_input() const;

  /// Whether it read all its input before it replied to any.
  [[nodiscard]] bool reads_ahead() const;

  /// Whether any answer of the round was typed.
  [[nodiscard]] bool began(std::size_t round) const;

  /// The turn in which the reply to an exchange begins, if the game got that far.
  [[nodiscard]] std::optional<std::size_t> reply_turn(std::size_t exchange) const;

  /// The text in which the results of an exchange should stand. Requires a reply_turn().
  [[nodiscard]] std::string reply(std::size_t exchange) const;

  /// The same for all the results of a round that it got to.
  [[nodiscard]] std::string replies(std::size_t round) const;

  /// The good answers in an exchange's round, up to that exchange.
  [[nodiscard]] std::vector<std::string> answers_up_to(std::size_t exchange) const;
};

/// A game, and the number of one of its rounds.
using RoundRef = std::pair<const PlayedGame*, std::size_t>;

/// Takes a runtime's report of a crash out of the last turn, and returns it; or nothing if the
/// program did not crash. To exit with a status and words of one's own is no crash.
std::optional<std::string> take_crash(Conversation& conversation);

}  // namespace aliquot::proctor
