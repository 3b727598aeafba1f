inputs:
  other: {from: $variables.other}
steps:
  - append: other
