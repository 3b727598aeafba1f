inputs:
  other: {from: $variables.other}
steps:
  - {join: other, by: Id, required: true}
