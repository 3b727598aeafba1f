inputs:
  other: {from: $variables.other}
steps:
  - {join: othr, by: Id}
