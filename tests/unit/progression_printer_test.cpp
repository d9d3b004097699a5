#include "aliquot/rings/progression_printer.hpp"

#include <array>
#include <cstdint>
#include <string>

#include <boost/test/unit_test.hpp>

#include "aliquot/rings/terms.hpp"
#include "support.hpp"

namespace aliquot::testing {

using rings::Progression;

/// One printer serves a whole test, so each line meets what the lines before it left behind.
class PrinterCheck {
 protected:
  void check(const Progression& line, char separator = ' ') {
    std::string plain;
    for (const std::int64_t term : rings::terms(line)) {
      plain.append(plain.empty() ? 0 : 1, separator).append(std::to_string(term));
    }
    const std::string quick = written([&](Writer& out) { printer_.join(out, line, separator); });
    BOOST_TEST((quick == plain),
               "from " << line.first << " to " << line.last << " by " << line.step);
  }

 private:
  rings::ProgressionPrinter printer_;
};

BOOST_FIXTURE_TEST_SUITE(progression_printer_test, PrinterCheck)

constexpr std::array<std::int64_t, 3> steps{2, 3, -3};

/// The printer keeps a line's first 512 KiB. Blocks of ten thousand take over from there.
std::int64_t terms_in_kept_start(const Progression& line) {
  std::int64_t count = 0;
  for (std::int64_t bytes = 0; bytes < 524'288; ++count) {
    bytes += std::ssize(std::to_string(line[count])) + 1;
  }
  return count;
}

BOOST_AUTO_TEST_CASE(short_lines_around_zero) {
  for (const char separator : {' ', ','}) {
    for (const std::int64_t step : steps) {
      for (std::int64_t first = -12; first <= 12; ++first) {
        for (std::int64_t last = -12; last <= 12; ++last) {
          check({first, last, step}, separator);
        }
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(lines_that_grow_and_shrink) {
  for (const std::int64_t last : {0, 3, 9, 12, 99, 1002, 999, 102, 6, 0, 10'002, 9999, 3}) {
    check({0, last, 3});
    check({-4, last, 2});
  }
}

BOOST_AUTO_TEST_CASE(lines_that_end_where_the_kept_start_does) {
  for (const std::int64_t step : steps) {
    const Progression line{0, 0, step};
    const std::int64_t end = terms_in_kept_start(line);
    for (const std::int64_t beyond : {-1, 0, 1, 2, 0}) {
      check({0, line[end + beyond], step});
    }
  }
}

BOOST_AUTO_TEST_CASE(lines_that_end_where_a_block_does) {
  for (const std::int64_t last : {299'997, 300'000, 300'003, 309'999, 310'002, 300'000}) {
    check({0, last, 3});
  }
}

// Each line starts far enough back that blocks have taken over before the edge.
BOOST_AUTO_TEST_CASE(blocks_where_the_count_of_digits_changes) {
  for (const std::int64_t edge : {std::int64_t{1'000'000}, 10'000'000'000, rings::max_bound}) {
    for (const std::int64_t step : steps) {
      for (const std::int64_t middle : {edge, -edge}) {
        const std::int64_t run_up = terms_in_kept_start({middle / 10, 0, step}) + 5000;
        check({middle - run_up * step, middle + 11'000 * step, step}, step == 2 ? ',' : ' ');
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(from_blocks_through_zero_to_blocks) {
  for (const std::int64_t last : {-10'000, -9998, 0, 9998, 10'000, 10'002, 120'000, 2}) {
    check({-260'000, last, 2});
  }
  check({-350'000, 40'000, 3}, ',');
  check({350'000, -40'000, -3}, ',');
}

BOOST_AUTO_TEST_CASE(a_kept_start_that_ends_near_zero) {
  check({-140'000, 30'000, 2});
  check({-135'000, 30'000, 2});
}

BOOST_AUTO_TEST_CASE(steps_that_the_game_never_takes) {
  for (const std::int64_t step : {1, 5, -4, -2}) {
    check({1'000'000'000, 1'000'000'000 + step * 70'000, step});
  }
}

BOOST_AUTO_TEST_CASE(one_printer_for_every_kind_of_line_in_any_order) {
  Dice dice;
  for (int i = 0; i < 12; ++i) {
    const std::int64_t first = dice.pick(std::array{0, -300'000, 999'700'001});
    const std::int64_t step = dice.pick(steps);
    const std::int64_t last = first + step * dice.between(60'000, 110'000);
    check({first, last, step}, dice.pick(std::array{' ', ','}));
  }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
