inputs:
  other: {from: $variables.other, sensitive: [Badge]}
steps:
  - {join: other, by: {Id: Badge}, many: true}
