inputs:
  other: {from: $variables.other}
steps:
  - map: {Id: Id}
