#include "aliquot/proctor/class/download.hpp"

#include <boost/test/unit_test.hpp>

#include "aliquot/proctor/class/output_folder.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(download_test)

/// As in "7/name/late: a.py b.py; 8: c.py; stray x". A `?` is a doubt. A receipt's text follows a
/// `=`.
std::string sorted_out(const Words& paths, bool is_archive = true,
                       std::optional<proctor::Layout> layout = std::nullopt) {
  using proctor::Entry;
  proctor::Entries entries;
  for (const std::string& path : paths) {
    const std::size_t equals = std::min(path.find('='), path.size());
    entries.push_back({path.substr(0, equals),
                       path.ends_with('/') ? Entry::Kind::folder : Entry::Kind::file,
                       [text = path.substr(equals)](const Sink& sink) { sink(text); }});
  }
  proctor::Download list;
  try {
    list = sort_download(tidied(entries), is_archive, layout);
  } catch (const Error& error) {
    return error.what();
  }
  Words parts;
  for (const proctor::Work& work : list.works) {
    parts.push_back(work.id + (work.name.empty() ? "" : '/' + work.name) +
                    (work.is_late ? "/late:" : ":"));
    for (const Entry& file : work.files) {
      parts.back() += ' ' + file.path;
    }
    parts.back() += work.doubt.empty() ? "" : " ?";
  }
  for (const std::string& stray : list.strays) {
    parts.push_back("stray " + stray);
  }
  return join(parts, "; ");
}

BOOST_AUTO_TEST_CASE(canvas) {
  BOOST_TEST(sorted_out({"b_10_5_my_1_2_hw.py", "a_b_LATE_9_6_sum.c", "c_11_text.html", "a.csv"}) ==
             "10/b: my_1_2_hw.py; 11/c: text.html; 9/a_b/late: sum.c; stray a.csv");
  BOOST_TEST(sorted_out({"red_1_101_9001_x.py", "blue_1_102_9002_x.py"}, true,
                        proctor::Layout::canvas) == "101/red_1: x.py; 102/blue_1: x.py");
  BOOST_TEST(sorted_out({"anon_aB3xZ_9001_main.py", "anon_aB3xZ_9002_helper.py",
                         "LATE_anon_c7_9003_x.py"}) == "aB3xZ: helper.py main.py; c7/late: x.py");
}

BOOST_AUTO_TEST_CASE(a_canvas_name_that_could_give_two_ids_is_in_doubt) {
  BOOST_TEST(sorted_out({"a_7_9001_2026_x.py", "b_8_9002_x.py", "red_1_101_9003_x.py"}) ==
             "101/red_1: x.py ?; 8/b: x.py; 9001/a_7: x.py ?");
}

BOOST_AUTO_TEST_CASE(canvas_suffixes_go_unless_the_name_is_taken) {
  const auto files = [](const Words& paths) {
    return sorted_out(paths, true, proctor::Layout::canvas);
  };
  BOOST_TEST(files({"a_1_5_main-2.py", "a_1_6_util-1.py"}) == "1/a: main.py util.py");
  BOOST_TEST(files({"a_1_5_main.py", "a_1_6_main-1.py"}) == "1/a: main-1.py main.py");
  BOOST_TEST(files({"a_1_5_part-1.py", "a_1_6_part-2.py"}) == "1/a: part-1.py part.py");
  BOOST_TEST(files({"a_1_5_x-123e4567-e89b-12d3-a456-426614174000.py"}) == "1/a: x.py");
  BOOST_TEST(files({"a_1_5_hw-2026.py"}) == "1/a: hw-2026.py");
}

BOOST_AUTO_TEST_CASE(names_that_only_look_like_canvas) {
  BOOST_TEST(sorted_out({"a/hw_3_1_x.py", "b/hw_3_1_x.py"}) == "a: hw_3_1_x.py; b: hw_3_1_x.py");
  BOOST_TEST(sorted_out({"a_2026_10_05.py", "b_2026_10_06.py"}) ==
             "a_2026_10_05: a_2026_10_05.py; b_2026_10_06: b_2026_10_06.py");
  BOOST_TEST(sorted_out({"cs_101_2026_fall/a/x.py", "cs_101_2026_fall/b/x.py"}, false) ==
             "a: x.py; b: x.py");
  BOOST_TEST(sorted_out({"lab_3_1001_a.py", "lab_3_1002_b.py", "lab_4_1003_c.py"}) ==
             "3/lab: a.py b.py ?; 4/lab: c.py ?");
}

BOOST_AUTO_TEST_CASE(a_download_that_fits_a_layout_in_part_needs_it_stated) {
  const Words mixed{"a_1_5_x.py", "b_2_6_x.py", "by-mail/x.py"};
  BOOST_TEST(sorted_out(mixed) ==
             "most names are Canvas's, but not \"by-mail\"; add --layout canvas or --layout plain");
  BOOST_TEST(sorted_out(mixed, true, proctor::Layout::canvas) ==
             "1/a: x.py; 2/b: x.py; by-mail: x.py");
  const Words sections{"one/a_1_5_x.py", "one/b_2_6_x.py", "two/c_3_7_x.py"};
  BOOST_TEST(sorted_out(sections).starts_with("most names are Canvas's, but they lie in several"));
  BOOST_TEST(sorted_out(sections, true, proctor::Layout::canvas) ==
             "1/a: x.py; 2/b: x.py; 3/c: x.py");
}

BOOST_AUTO_TEST_CASE(the_last_attempt_on_d2l) {
  const Words times{"Dec 31, 2025 1159 PM", "Apr 9, 2026 1205 AM", "Apr 9, 2026 900 AM",
                    "Apr 9, 2026 1000 AM",  "Apr 9, 2026 1230 PM", "Apr 9, 2026 100 PM",
                    "Apr 10, 2026 100 AM",  "Dec 1, 2026 100 AM"};
  for (std::size_t i = 1; i < times.size(); ++i) {
    BOOST_TEST(sorted_out({"7-1 - A - " + times[i - 1] + " - old.py",
                           "7-1 - A - " + times[i] + " - new.py"}) == "7/A: new.py");
  }
}

BOOST_AUTO_TEST_CASE(moodle) {
  BOOST_TEST(
      sorted_out({"hw/", "hw/Student A_7_assignsubmission_file_/src/x.py",
                  "hw/Student A_7_assignsubmission_onlinetext_/onlinetext.html",
                  "hw/B_B_8_assignsubmission_file/x.py", "hw/C_9_assignsubmission_file_my_x.py"}) ==
      "7/Student A: onlinetext.html src/x.py; 8/B_B: x.py; 9/C: my_x.py");
}

BOOST_AUTO_TEST_CASE(blackboard) {
  const std::string first = "_attempt_2026-02-15-09-00-00";
  const std::string last = "_attempt_2026-02-16-16-59-01";
  BOOST_TEST(sorted_out({"HW_3_s_a" + first + "_old.py", "HW_3_s_a" + last + "_new.py",
                         "HW_3_s_a" + last + ".txt=Name: Student A (s_a)\r\nMore",
                         "HW_3_s_b" + first + "_x.py"}) == "s_a/Student A: new.py; s_b: x.py");
  BOOST_TEST(sorted_out({"HW_3_ab" + last + "_x.py", "HW_3_a_c" + last + ".txt"}) ==
             "a_c:; ab: x.py");
}

BOOST_AUTO_TEST_CASE(plain_files_and_folders) {
  BOOST_TEST(sorted_out({"a.b.py", "c.zip", "d.py.txt", "e.pdf", "f/", "g/x_1_2_y.py"}) ==
             "a.b: a.b.py; c: c.zip; d: d.py.txt; e: e.pdf; f:; g: x_1_2_y.py");
  BOOST_TEST(sorted_out({"a/x.py", "notes.pdf", "__MACOSX/a/._x.py", ".DS_Store"}) ==
             "a: x.py; stray notes.pdf");
}

BOOST_AUTO_TEST_CASE(a_folder_around_the_class_is_no_student) {
  BOOST_TEST(sorted_out({"hw/all/a/x.py", "hw/all/b/x.py"}) == "a: x.py; b: x.py");
  BOOST_TEST(sorted_out({"hw/a.py", "hw/b.py"}) == "a: a.py; b: b.py");
  BOOST_TEST(sorted_out({"a/sum.py", "a/arith.py"}, false) == "a: arith.py sum.py ?");
  BOOST_TEST(sorted_out({"a/x.py"}) == "a: x.py");
}

BOOST_AUTO_TEST_CASE(a_path_that_leads_out_is_kept_for_refusal) {
  BOOST_TEST(sorted_out({"a/../../.x", "b/x.py", "../y.py"}) ==
             "a: a/../../.x; b: x.py; stray ../y.py");
}

BOOST_AUTO_TEST_CASE(an_id_becomes_a_harmless_file_name) {
  BOOST_TEST(proctor::file_name_for("Étudiant a-1.b") == "Étudiant a-1.b");
  BOOST_TEST(proctor::file_name_for("../%\n") == "%2E.%2F%25%0A");
  BOOST_TEST(proctor::file_name_for("-r") == "%2Dr");
  const std::string lengthy(300, 'x');
  BOOST_TEST(proctor::file_name_for(lengthy).size() < 240U);
  BOOST_TEST(proctor::file_name_for(lengthy + 'a') != proctor::file_name_for(lengthy + 'b'));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace aliquot::testing
