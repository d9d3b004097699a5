#include "aliquot/proctor/report/html.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aliquot/io/quoting.hpp"
#include "aliquot/proctor/files.hpp"
#include "aliquot/proctor/report/report.hpp"

namespace aliquot::proctor {
namespace {

// The policy forbids scripts and the network, should any markup ever get through.
constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; --line: #8884; --shade: #8881; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
h1 { margin-bottom: 0; }
h2 { margin-top: 2rem; border-bottom: 1px solid var(--line); }
h3 { font-size: 1em; margin: 1rem 0 .3rem; }
table { border-collapse: collapse; width: 100%; }
th, td { padding: .15rem .8rem .15rem 0; text-align: left; vertical-align: top; }
th { white-space: nowrap; font-weight: 600; }
td, p, li, summary span { overflow-wrap: anywhere; }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.chart th, .chart .number, .rules th, .rules .number, .rules .verdict { width: 1%; }
.concerns td:not(:last-child) { width: 15%; }
.bar { height: 1.1em; margin-top: .15em; background: #4a7fc1; }
.track { width: 45%; }
pre { background: var(--shade); padding: .6rem; margin: .3rem 0; overflow-x: auto; font-size: 13px; }
details { border-bottom: 1px solid var(--line); }
details > div { padding: 0 0 1rem 1.2rem; scroll-margin-top: 4rem; }
summary { cursor: pointer; padding: .3rem 0; display: grid; gap: .8rem;
          grid-template-columns: .6rem 2fr 2fr 4.5rem 6fr; }
summary::before { content: "\25B8"; }
details[open] > summary::before { content: "\25BE"; }
summary:hover { background: var(--shade); }
.verdict { white-space: nowrap; }
.pass { color: #2a8c4a; } .fail { color: #d0453a; } .blocked { color: #9a66c4; } .review { color: #b57a00; }
</style>
)";

/// Escapes text for use inside an element.
std::string html(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
  }
  return escaped;
}

std::string html_name(std::string_view name) { return html(printable(name)); }

std::string preformatted(std::string_view text) {
  return text.empty() ? "" : fmt::format("<pre>\n{}</pre>\n", html(text));
}

struct Bar {
  std::string label;
  std::size_t students = 0;
  std::string note{};
};

void write_chart(Writer& out, std::string_view title, const std::vector<Bar>& bars) {
  if (bars.empty()) {
    return;
  }
  const std::size_t longest =
      std::max<std::size_t>(std::ranges::max(bars, {}, &Bar::students).students, 1);
  out << fmt::format("<h2>{}</h2>\n<table class=\"chart\">\n", title);
  for (const Bar& bar : bars) {
    out << fmt::format(
        R"(<tr><th>{}<td class="number">{}<td class="track"><div class="bar" style="width: {:.1f}%"></div><td>{})"
        "\n",
        html(bar.label), bar.students,
        100.0 * static_cast<double>(bar.students) / static_cast<double>(longest), html(bar.note));
  }
  out << "</table>\n";
}

/// Full marks, and then each tenth below them.
std::vector<Bar> score_bars(const Overview& overview) {
  std::vector<Bar> bars;
  for (std::int64_t tenths = 10; tenths >= 0; --tenths) {
    const Number least = overview.max_score * Number(tenths, 10);
    const Number next = overview.max_score * Number(tenths + 1, 10);
    const auto students = std::ranges::count_if(overview.scores, [&](const Number& score) {
      return score >= least && (tenths == 10 || score < next);
    });
    bars.push_back({tenths == 10 ? "100%" : fmt::format("{}–{}%", tenths * 10, tenths * 10 + 9),
                    static_cast<std::size_t>(students)});
  }
  return bars;
}

std::vector<Bar> mistake_bars(const Overview& overview) {
  std::vector<Bar> bars;
  for (const auto& [rule, mistake] : overview.mistakes) {
    bars.push_back({rule, mistake.students, mistake.description});
  }
  if (overview.not_run > 0) {
    bars.push_back({"not run", overview.not_run, "a program is missing, or does not start"});
  }
  std::ranges::stable_sort(bars, std::greater(), &Bar::students);
  return bars;
}

void write_concerns(Writer& out, const Overview& overview) {
  out << "<h2>Needs review</h2>\n";
  if (overview.concerns.empty()) {
    out << "<p>Nobody.</p>\n";
    return;
  }
  out << "<table class=\"concerns\">\n";
  for (const Overview::Concern& concern : overview.concerns) {
    out << fmt::format(R"(<tr><td><a href="#s{}">{}</a><td>{}<td class="number">{}<td>{})"
                       "\n",
                       concern.position, html_name(concern.id), html_name(concern.name),
                       concern.score, html(concern.reason));
  }
  out << "</table>\n";
}

void write_html_rules(Writer& out, const Grade& grade) {
  out << "<table class=\"rules\">\n";
  for (const Mark& mark : grade.marks) {
    const Finding& finding = mark.finding;
    out << fmt::format(R"(<tr><td class="verdict {0}">{0}<th>{1}<td class="number">{2}<td>{3})"
                       "\n",
                       name_of(finding.verdict), html(mark.id),
                       fraction(mark.score, mark.max_score),
                       html(finding.message.empty() ? mark.description : finding.message));
  }
  out << "</table>\n";
  for (const Mark& mark : grade.marks) {
    if (const std::string game = explain(mark.finding.evidence); !game.empty()) {
      out << fmt::format("<h3>{}: {}</h3>\n", html(mark.id), html(mark.finding.message))
          << preformatted(game);
    }
  }
}

}  // namespace

void write_html_top(Writer& out, std::string_view title, const Overview& overview,
                    std::span<const std::string> notes) {
  out << page_head
      << fmt::format("<title>{0}</title>\n<h1>{0}</h1>\n<p>{1}</p>\n", html_name(title),
                     overview.headline());
  write_concerns(out, overview);
  for (const std::string& note : notes) {
    out << fmt::format("<p>{}</p>\n", html(note));
  }
  write_chart(out, "Scores", score_bars(overview));
  write_chart(out, "Commonest mistakes", mistake_bars(overview));
  out << "<h2>Students</h2>\n";
}

void write_html_student(Writer& out, std::size_t position, const Grade& grade,
                        std::span<const SampleGame> games) {
  // A link to the inner element opens the fold around it.
  out << fmt::format(
      R"(<details><summary><span>{}</span><span>{}{}</span><span class="number {}">{}</span>)"
      "<span>{}</span></summary>\n<div id=\"s{}\">\n",
      html_name(grade.submission), html_name(grade.name), grade.is_late ? " <em>(late)</em>" : "",
      name_of(grade.needs_review() ? Verdict::review : grade.verdict()),
      fraction(grade.score(), grade.max_score()), html(summary(grade)), position);
  out << preformatted(grade.error_output);
  write_html_rules(out, grade);
  for (const SampleGame& game : games) {
    if (!game.screen.empty()) {
      out << fmt::format("<h3>A game of {} with {}</h3>\n", html_name(last_name_in(game.part)),
                         html(game.program))
          << preformatted(game.screen);
    }
  }
  if (!grade.remarks.empty()) {
    out << "<h3>Remarks</h3>\n" << preformatted(fmt::format("{}", fmt::join(grade.remarks, "\n")));
  }
  out << "</div></details>\n";
}

}  // namespace aliquot::proctor
