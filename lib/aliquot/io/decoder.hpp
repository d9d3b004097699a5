#pragma once

#include <string>
#include <string_view>

namespace aliquot {

/// Takes the byte-order mark off a stream and turns UTF-16 into UTF-8; other bytes pass through.
/// The stream may arrive in pieces that are cut anywhere. Broken UTF-16 becomes U+FFFD.
class Decoder {
 public:
  /// Appends to `text` all that is certain so far.
  void decode(std::string_view bytes, std::string& text);

  /// Appends what was held back, at the end of the stream.
  void finish(std::string& text);

 private:
  enum class Encoding { undecided, bytes, utf16_little, utf16_big };

  void read_mark();
  void decode_utf16(std::string& text);

  Encoding encoding_ = Encoding::undecided;
  std::string held_;  ///< the start of a mark or of a character whose rest is yet to come
};

}  // namespace aliquot
