# Turns the record of `proctor grade --json`, if there is one, into Gradescope's results.json.

def as_test: {
  name: .id,
  score,
  max_score,
  status: (if .verdict == "pass" or .verdict == "review" then "passed" else "failed" end),
  output: "\(.verdict): \(if .hidden then .description else "\(.message)\n\(.explanation)" end)",
  output_format: "text"
};

def review: if .needs_review then "The course staff should check this mark." else null end;

first
| if . == null then
    {score: 0, output: "Not graded, through no fault of yours. Please tell the course staff:\n\($errors)"}
  else
    {score, output: ([.message, .remark, review | values] | join("\n\n")), tests: [.rules[] | as_test]}
  end
| .output_format = "text"
