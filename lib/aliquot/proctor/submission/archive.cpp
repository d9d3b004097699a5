#include "aliquot/proctor/submission/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <memory>

#include <fmt/format.h>

#include "aliquot/io/descriptor.hpp"
#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/text.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/run/scratch.hpp"

namespace aliquot::proctor {
namespace {

constexpr std::size_t most_archive_entries = 200'000;
constexpr std::size_t longest_archive_path = 1024;

/// A zip's names are in UTF-8, or else in code page 437.
std::string zip_name_to_utf8(std::string_view bytes) {
  constexpr std::u16string_view upper_half =
      u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
      u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
  std::string text;
  for (const char c : bytes) {
    const char32_t byte = static_cast<unsigned char>(c);
    append_utf8(text, byte < 0x80 ? byte : upper_half[byte - 0x80]);
  }
  return to_utf8(bytes) == bytes ? std::string(bytes) : text;
}

/// A tar or a 7z can be read only from its start. So each archive is read once, and its files are
/// kept end to end in one scratch file, which has no name and lasts as long as any entry.
class ArchiveReader {
 public:
  ArchiveReader(const fs::path& file, const std::string& name, std::uintmax_t room)
      : name_(printable(name)),
        room_(room),
        input_(::open(file.c_str(), O_RDONLY | O_CLOEXEC), "cannot open an archive") {
    // The seekable reader needs a zip's index, and so notices a zip that was cut short.
    for (const auto support :
         {::archive_read_support_format_zip_seekable, ::archive_read_support_format_7zip,
          ::archive_read_support_format_tar, ::archive_read_support_filter_gzip,
          ::archive_read_support_filter_bzip2, ::archive_read_support_filter_xz}) {
      support(archive_.get());
    }
    check(::archive_read_open_fd(archive_.get(), input_.number(), 65536));
  }

  Entries read_all() {
    Entries entries;
    std::uintmax_t stated_bytes = 0;
    while (archive_entry* header = next_header()) {
      if (entries.size() == most_archive_entries) {
        throw BadSubmission(fmt::format("{} has more than {} entries", name_, entries.size()));
      }
      // Even a file that is passed over takes time to unpack.
      stated_bytes += static_cast<std::uintmax_t>(::archive_entry_size(header));
      check_size(stated_bytes, most_download_bytes);
      Entry& entry = entries.emplace_back(entry_for(header));
      if (entry.kind == Entry::Kind::file && !is_clutter(entry.path)) {
        entry.read = keep_data(header);
      }
    }
    return tidied(std::move(entries));
  }

 private:
  [[nodiscard]] std::string damage() const {
    const std::string_view suffix = archive_suffix(name_);
    return fmt::format("{} is damaged, or is not a {}", name_,
                       suffix.empty() ? "zip, tar or 7z" : suffix.substr(1));
  }

  void check(la_ssize_t status) const {
    if (status == ARCHIVE_FATAL && ::archive_errno(archive_.get()) == ENOMEM) {
      throw std::system_error(ENOMEM, std::generic_category(), "cannot read an archive");
    }
    if (status < ARCHIVE_WARN) {
      throw BadSubmission(damage());
    }
  }

  void check_size(std::uintmax_t bytes, std::uintmax_t most) const {
    if (bytes > most) {
      throw BadSubmission(fmt::format("{} unpacks to more than {} MiB", name_, most >> 20U));
    }
  }

  archive_entry* next_header() {
    // libarchive gives names in the encoding of the thread's locale.
    static auto* const utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    auto* const usual = ::uselocale(utf8);
    archive_entry* header = nullptr;
    const int status = ::archive_read_next_header(archive_.get(), &header);
    const bool has_name = status >= ARCHIVE_WARN && status != ARCHIVE_EOF &&
                          ::archive_entry_pathname(header) != nullptr;
    ::uselocale(usual);
    check(status);
    if (status != ARCHIVE_EOF && !has_name) {
      if (utf8 == nullptr) {
        throw Error(fmt::format("the names in {} need the locale C.UTF-8; install it", name_));
      }
      throw BadSubmission(name_ + " holds a name that cannot be read");
    }
    return has_name ? header : nullptr;
  }

  Entry entry_for(archive_entry* header) const {
    const std::string_view name = ::archive_entry_pathname(header);
    const bool is_zip = ::archive_format(archive_.get()) == ARCHIVE_FORMAT_ZIP;
    Entry entry{is_zip ? zip_name_to_utf8(name) : to_utf8(name)};
    std::ranges::replace(entry.path, '\\', '/');  // as some tools on Windows write it
    const auto type = ::archive_entry_filetype(header);
    if (type == AE_IFLNK || ::archive_entry_hardlink(header) != nullptr) {
      entry.kind = Entry::Kind::link;
    } else if (name.size() > longest_archive_path || (type != AE_IFREG && type != AE_IFDIR)) {
      entry = {entry.path.substr(0, longest_archive_path), Entry::Kind::unreadable};
    } else if (type == AE_IFDIR || entry.path.ends_with('/')) {
      entry.kind = Entry::Kind::folder;
    }
    return entry;
  }

  /// A fault in one file shows when that file is read, so that it costs its own student alone.
  std::function<void(const Sink&)> keep_data(archive_entry* header) {
    const std::uintmax_t start = size_;
    std::array<char, 16384> bytes;
    la_ssize_t count = 0;
    while (size_ - start <= most_submission_bytes &&
           (count = ::archive_read_data(archive_.get(), bytes.data(), bytes.size())) > 0) {
      check_size(size_ += static_cast<std::size_t>(count), room_);
      require_scratch_space();
      descriptor_sink(store_->number())({bytes.data(), static_cast<std::size_t>(count)});
    }
    if (count < 0) {
      const bool is_locked = ::archive_entry_is_encrypted(header) != 0;
      return [fault = is_locked ? name_ + " needs a password" : damage()](const Sink& /*sink*/) {
        throw BadSubmission(fault);
      };
    }
    return [store = store_, start, end = size_](const Sink& sink) {
      std::array<char, 16384> piece;
      for (std::uintmax_t at = start; at < end; at += piece.size()) {
        const std::size_t size = std::min<std::size_t>(piece.size(), end - at);
        if (::pread(store->number(), piece.data(), size, static_cast<off_t>(at)) < 0) {
          throw std::system_error(errno, std::generic_category(), "cannot read a scratch file");
        }
        sink({piece.data(), size});
      }
    };
  }

  std::string name_;
  std::uintmax_t room_;
  Descriptor input_;
  std::unique_ptr<archive, int (*)(archive*)> archive_{::archive_read_new(), ::archive_read_free};
  std::shared_ptr<Descriptor> store_ = std::make_shared<Descriptor>(
      ::open((ScratchFolder().path() / "files").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600),
      "cannot unpack an archive");
  std::uintmax_t size_ = 0;  ///< of the store
};

}  // namespace

std::string_view archive_suffix(std::string_view name) {
  const std::string lower = to_lower(name);
  for (const char* suffix : {".zip", ".7z", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz"}) {
    if (lower.ends_with(suffix)) {
      return suffix;
    }
  }
  return "";
}

Entries read_archive(const fs::path& file, const std::string& name, std::uintmax_t most_bytes) {
  // An empty zip is its closing record alone, which libarchive does not recognise.
  constexpr std::uintmax_t empty_zip_bytes = 22;
  if (file_size(file) == empty_zip_bytes && read_file(file).starts_with("PK\5\6")) {
    return {};
  }
  return ArchiveReader(file, name, most_bytes).read_all();
}

}  // namespace aliquot::proctor
