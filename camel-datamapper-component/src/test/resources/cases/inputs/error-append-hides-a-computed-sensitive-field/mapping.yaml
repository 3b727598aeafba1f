inputs:
  other:
    from: $variables.other
    sensitive: [Badge]
    steps: [map: {Id: upper(Badge)}]
steps:
  - map: {Id: Id}
  - append: other
  - map: {Next: Id + 1}
