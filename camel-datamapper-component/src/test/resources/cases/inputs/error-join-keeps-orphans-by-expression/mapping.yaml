inputs:
  other: {from: $variables.other}
steps:
  - {join: other, by: {upper(Id): Id}, orphans: keep}
