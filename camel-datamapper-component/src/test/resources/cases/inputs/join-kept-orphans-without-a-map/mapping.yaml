inputs:
  other: {from: $variables.other}
steps:
  - {join: other, by: {id: Id}, orphans: keep}
