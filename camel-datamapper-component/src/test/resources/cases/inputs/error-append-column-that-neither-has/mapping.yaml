inputs:
  other: {from: $variables.other}
steps:
  - append: other
  - map: {Id: Id, Name: Nmae}
