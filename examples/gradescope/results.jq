# Turns a record of `proctor grade --json` into Gradescope's results.json.

# A student has no launch.sh to reproduce a failure with.
def for_student: split("sh ../source/launch.sh run") | join("YOUR-PROGRAM");

{
  score,
  output: (.message // .remark // ""),
  output_format: "text",
  tests: [.rules[] | {
    name: .id,
    score,
    max_score,
    status: (if .verdict == "pass" or .verdict == "review" then "passed" else "failed" end),
    output: "\(.verdict): \(.message)\n\(.explanation | for_student)",
    output_format: "text"
  }]
}
