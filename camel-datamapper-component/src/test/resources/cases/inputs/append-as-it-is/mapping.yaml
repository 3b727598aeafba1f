inputs:
  other: {from: $variables.other}
steps:
  - append: other
target: {format: csv}
