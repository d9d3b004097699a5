#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "aliquot/io/error.hpp"
#include "aliquot/proctor/run/readable.hpp"
#include "aliquot/proctor/submission/language.hpp"

namespace aliquot::proctor {

/// This machine cannot run a language. That is no student's fault, and so is never a grade.
class MissingTool : public Error {
 public:
  using Error::Error;
};

/// A language's compiler or interpreter, as it is installed here.
struct Tools {
  std::map<std::string, std::filesystem::path> paths;  ///< by the name that plans use
  Paths readable;                                      ///< what its programs may read
};

/// Finds each language's tools when they are first needed, and tries them on a sample program.
/// Several threads may use it at once.
class Toolbox {
 public:
  /// No program will be able to read what is in `hidden`.
  explicit Toolbox(Paths hidden) : hidden_(std::move(hidden)) {}

  /// Throws MissingTool.
  const Tools& tools_for(const Language& language);

 private:
  struct Lookup {
    std::mutex mutex;
    std::optional<Tools> tools;
    std::string fault;  ///< why there are no tools, once that is known
  };

  Paths hidden_;
  std::vector<Lookup> lookups_{languages().size()};  ///< in the order of languages()
};

}  // namespace aliquot::proctor
