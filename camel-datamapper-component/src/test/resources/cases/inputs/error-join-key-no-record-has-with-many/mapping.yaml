inputs:
  other: {from: $variables.other}
steps:
  - join: other
    by: {Nr: Id}
    many: true
