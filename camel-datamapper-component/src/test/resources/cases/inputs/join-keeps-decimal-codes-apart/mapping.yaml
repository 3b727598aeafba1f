inputs:
  other: {from: $variables.other}
steps:
  - {join: other, by: Code}
  - map: {Code: Code, Text: other.Text}
target: {format: csv}
