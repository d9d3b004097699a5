#pragma once

namespace aliquot {

/// Exit statuses, as grep and diff use them. Of two, the higher one wins.
enum class Status : unsigned char { yes = 0, no = 1, error = 2 };

constexpr Status yes_if(bool condition) { return condition ? Status::yes : Status::no; }

}  // namespace aliquot
