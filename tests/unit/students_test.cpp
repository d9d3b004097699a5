#include "aliquot/proctor/submission/students.hpp"

#include <boost/test/unit_test.hpp>

#include "aliquot/proctor/class/output_folder.hpp"
#include "support.hpp"

namespace aliquot::testing {
BOOST_AUTO_TEST_SUITE(students_test)

/// As in "7/name/late: a.py b.py; 8: c.py; stray x". A receipt's text follows a `=`.
std::string sorted_out(const Words& paths, bool is_zip = true) {
  using proctor::Entry;
  proctor::Entries entries;
  for (const std::string& path : paths) {
    const std::size_t equals = std::min(path.find('='), path.size());
    entries.push_back({path.substr(0, equals),
                       path.ends_with('/') ? Entry::Kind::folder : Entry::Kind::file,
                       [text = path.substr(equals)](const Sink& sink) { sink(text); }});
  }
  const proctor::ClassList list = sort_by_student(tidied(entries), is_zip);
  Words parts;
  for (const proctor::Student& student : list.students) {
    parts.push_back(student.id + (student.name.empty() ? "" : '/' + student.name) +
                    (student.is_late ? "/late:" : ":"));
    for (const Entry& file : student.files) {
      parts.back() += ' ' + file.path;
    }
  }
  for (const std::string& stray : list.strays) {
    parts.push_back("stray " + stray);
  }
  return join(parts, "; ");
}

BOOST_AUTO_TEST_CASE(canvas) {
  BOOST_TEST(sorted_out({"b_10_5_my_1_2_hw.py", "a_b_LATE_9_6_sum.c", "c_11_text.html", "a.csv"}) ==
             "9/a_b/late: sum.c; 10/b: my_1_2_hw.py; 11/c: text.html; stray a.csv");
  BOOST_TEST(sorted_out({"one/a_1_5_x.py", "two/b_2_6_x.py"}) == "1/a: x.py; 2/b: x.py");
  BOOST_TEST(sorted_out({"a_1_5_x.py", "by-mail/x.py"}) == "1/a: x.py; by-mail: x.py");
}

BOOST_AUTO_TEST_CASE(resubmissions_get_their_names_back) {
  BOOST_TEST(sorted_out({"a_1_5_main-2.py", "a_1_6_util-1.py"}) == "1/a: main.py util.py");
  BOOST_TEST(sorted_out({"a_1_5_main.py", "a_1_6_main-1.py"}) == "1/a: main.py");
  BOOST_TEST(sorted_out({"a_1_5_part-1.py", "a_1_6_part-2.py"}) == "1/a: part-1.py part.py");
  BOOST_TEST(sorted_out({"a_1_5_hw-2026.py"}) == "1/a: hw-2026.py");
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
  BOOST_TEST(sorted_out({"a/sum.py", "a/arith.py"}, false) == "a: arith.py sum.py");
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
