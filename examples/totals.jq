# Totals the marks of a shoeduel batch by name. A row that could not be read is a mark lost.
#   shoeduel arith --json --batch class.csv | jq -nrf totals.jq

def scores: .correct or .verdict == "factor";

[inputs | select(.name)]
| group_by(.name)[]
| "\(.[0].name)\t\(map(select(scores)) | length) of \(length)"
