#include "aliquot/io/json.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include <boost/test/unit_test.hpp>

#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(json_test)

void check_strings(Table<std::string_view, std::string_view> table) {
  for (const auto& [text, json] : table) {
    BOOST_TEST(written([text = text](Writer& out) { write_json_string(out, text); }) == json);
  }
}

BOOST_AUTO_TEST_CASE(only_quotes_backslashes_and_controls_are_escaped) {
  check_strings({
      {"", R"("")"},
      {"Zoë / \U0001F45F", "\"Zoë / \U0001F45F\""},
      {R"(a"b\c)", R"("a\"b\\c")"},
      {{"\n\0\x1b\x7f", 4}, R"("\n\u0000\u001b\u007f")"},
      {"\u0085\u2028", R"("\u0085\u2028")"},
  });
}

BOOST_AUTO_TEST_CASE(each_byte_that_is_not_utf8_is_replaced) {
  check_strings({
      {"\xE9\"", R"("\ufffd\"")"},
      {"\xE2\x82", R"("\ufffd\ufffd")"},                      // cut short
      {"\xC0\xAF", R"("\ufffd\ufffd")"},                      // overlong
      {"\xED\xA0\x80", R"("\ufffd\ufffd\ufffd")"},            // a surrogate
      {"\xF4\x90\x80\x80", R"("\ufffd\ufffd\ufffd\ufffd")"},  // past U+10FFFF
  });
}

BOOST_AUTO_TEST_CASE(commas_stand_only_between_members_and_items) {
  const auto write_item = [](Writer& out, std::int64_t item) { out << item; };
  const std::string json = written([&](Writer& out) {
    JsonObject object(out);
    object.string("a", "x");
    object.integer("b", -1);
    object.boolean("c", false);
    object.null("d");
    object.array("e", std::array{1, 2}, write_item);
    JsonObject(object.key("f")).close();
    object.close();
  });
  BOOST_TEST(json == R"({"a":"x","b":-1,"c":false,"d":null,"e":[1,2],"f":{}})");
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
