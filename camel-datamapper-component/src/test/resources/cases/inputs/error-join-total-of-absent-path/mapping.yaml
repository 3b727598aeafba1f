inputs:
  other: {from: $variables.other}
steps:
  - {join: other, by: Id, many: true}
  - map: {Id: Id, Total: sum(other.Amout)}
