#include "aliquot/proctor/class/output_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "aliquot/io/error.hpp"
#include "aliquot/io/quoting.hpp"
#include "aliquot/io/unicode.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/report/overview.hpp"

namespace aliquot::proctor {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ledger, assignment, files, work, overrides)

namespace {

constexpr std::string_view ledger_file = ".ledger.json";
constexpr int ledger_format = 1;

/// A text in the first record of a file, or nothing if it is missing or damaged.
std::string text_in_record(const fs::path& file, const char* key) {
  const std::string text = fs::exists(file) ? read_file(file) : "";
  const auto record = nlohmann::json::parse(text.substr(0, text.find('\n')), nullptr, false);
  return record.is_object() ? record.value(key, "") : "";
}

/// For a folder that has no ledger, such as one from version 1.1.
Ledger ledger_from_results(const fs::path& folder) {
  Ledger ledger;
  std::error_code missing;
  for (const fs::directory_entry& saved : fs::directory_iterator(folder / ".saved", missing)) {
    const std::string name = saved.path().stem();
    ledger.files["feedback/" + name + ".txt"];
    // A fingerprint ends with the checksum of the student's files.
    if (const std::string sums = text_in_record(saved, "fingerprint"); !sums.empty()) {
      ledger.work[name] = sums.substr(sums.find('-') + 1);
    }
  }
  if (!ledger.files.empty()) {
    ledger.assignment = text_in_record(folder / "grades.jsonl", "game");
    for (const char* name : {"grades.jsonl", "grades.csv", "report.html", "gradebook.csv"}) {
      ledger.files[name];
    }
  }
  return ledger;
}

Ledger read_ledger(const fs::path& folder) {
  const fs::path path = folder / ledger_file;
  if (!fs::exists(path)) {
    return ledger_from_results(folder);
  }
  try {
    const auto record = nlohmann::json::parse(read_file(path));
    if (record.at("format") != ledger_format) {
      throw Error("a later version of proctor wrote this", path);
    }
    return record.get<Ledger>();
  } catch (const nlohmann::json::exception&) {
    throw Error(
        "this is damaged; move any result that you edited, delete this, and check that each "
        "override still holds",
        path);
  }
}

std::string checksum_of_file(const fs::path& path) {
  return fmt::format("{:016x}", checksum_of(read_file(path)));
}

/// An assignment's folder may be edited or moved. Another folder of the same name, while the first
/// is still there, is another assignment.
bool is_same_assignment(const fs::path& old, const fs::path& now) {
  std::error_code missing;
  return last_name_in(old) == last_name_in(now) &&
         (old.is_relative() || now.is_relative() || !fs::exists(old, missing) ||
          fs::equivalent(old, now, missing));
}

}  // namespace

OutputFolder::OutputFolder(fs::path path, const std::string& assignment) : path_(std::move(path)) {
  std::error_code error;
  if (fs::create_directories(path_, error), error) {
    throw Error("cannot make the folder: " + error.message(), path_);
  }
  lock_ = {::open(path_.c_str(), O_RDONLY | O_CLOEXEC), "cannot lock the results"};
  // Some network file systems have no such locks.
  if (::flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw Error("another proctor is using this folder", path_);
  }
  ledger_ = read_ledger(path_);
  const std::string now =
      to_utf8(fs::is_directory(assignment, error) ? fs::absolute(assignment).native() : assignment);
  if (!ledger_.assignment.empty() && !is_same_assignment(ledger_.assignment, now)) {
    throw Error(fmt::format("these are the results of {}; give this assignment its own --out",
                            printable(ledger_.assignment)),
                path_);
  }
  ledger_.assignment = now;
  std::erase_if(ledger_.files, [&](const auto& own) { return !fs::exists(file(own.first)); });
}

void OutputFolder::save_ledger() const {
  nlohmann::json record = ledger_;
  record["format"] = ledger_format;
  replace_file(file(ledger_file),
               record.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

fs::path OutputFolder::saved_file(std::string_view id) const {
  return file(".saved") / (file_name_for(id) + ".json");
}

bool OutputFolder::is_replaceable(const std::string& name) const {
  const auto own = ledger_.files.find(name);
  return !fs::exists(fs::symlink_status(file(name))) ||
         (own != ledger_.files.end() &&
          (own->second.empty() || own->second == checksum_of_file(file(name))));
}

void OutputFolder::check_replaceable(const Names& names) const {
  for (const std::string& name : names) {
    if (!is_replaceable(name)) {
      throw Error(fmt::format("{}, and the results would replace it; move it, or use another --out",
                              ledger_.files.contains(name) ? "this was edited"
                                                           : "proctor did not write this"),
                  file(name));
    }
  }
}

void OutputFolder::start_writing(const Names& names) {
  check_replaceable(names);
  for (const std::string& name : names) {
    ledger_.files[name] = "";
  }
  save_ledger();
}

void OutputFolder::finish_writing(const Names& names, std::string_view spared) {
  for (auto& [name, checksum] : ledger_.files) {
    if (names.contains(name)) {
      checksum = checksum_of_file(file(name));
    } else if (name != spared && is_replaceable(name)) {
      fs::remove(file(name));
    }
  }
  save_ledger();
}

std::string file_name_for(std::string_view id) {
  constexpr std::u32string_view reserved = U"/\\:*?\"<>|%~";
  constexpr std::size_t longest = 200;
  std::string name;
  for (std::string_view rest = id; !rest.empty();) {
    if (name.size() > longest) {
      return fmt::format("{}~{:016x}", name, checksum_of(id));
    }
    const std::string_view before = rest;
    const char32_t character = take_character(rest).value_or(0);
    const bool is_plain = !is_control(character) &&
                          reserved.find(character) == std::u32string_view::npos &&
                          !(name.empty() && (character == '.' || character == '-'));
    for (const char byte : before.substr(0, before.size() - rest.size())) {
      name += is_plain ? std::string(1, byte)
                       : fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return name;
}

}  // namespace aliquot::proctor
