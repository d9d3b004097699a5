#include "aliquot/proctor/class/ledger.hpp"

#include <nlohmann/json.hpp>

#include "aliquot/io/error.hpp"
#include "aliquot/proctor/files.hpp"

namespace aliquot::proctor {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Ledger, assignment, files, work, overrides)

namespace {

namespace fs = std::filesystem;

constexpr std::string_view ledger_file = ".ledger.json";
constexpr int ledger_format = 1;

/// A text in the first record of a file, or nothing if it is missing or damaged.
std::string text_in_record(const fs::path& file, const char* key) {
  const std::string text = fs::exists(file) ? read_file(file) : "";
  const auto record = nlohmann::json::parse(text.substr(0, text.find('\n')), nullptr, false);
  return record.is_object() ? record.value(key, "") : "";
}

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

}  // namespace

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

void write_ledger(const fs::path& folder, const Ledger& ledger) {
  nlohmann::json record = ledger;
  record["format"] = ledger_format;
  replace_file(folder / ledger_file,
               record.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

}  // namespace aliquot::proctor
