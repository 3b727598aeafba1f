inputs:
  other: {from: $variables.other}
steps:
  - join: other
