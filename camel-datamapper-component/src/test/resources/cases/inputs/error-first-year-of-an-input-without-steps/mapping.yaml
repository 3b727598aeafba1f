inputs:
  other: {from: $variables.other, firstYear: 1930}
steps:
  - append: other
