inputs:
  other: {from: $variables.other}
steps:
  - append: other
  - group: {Total: sum(Amount)}
