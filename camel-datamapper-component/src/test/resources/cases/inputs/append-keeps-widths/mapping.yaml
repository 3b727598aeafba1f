inputs:
  other:
    from: $variables.other
    steps: [map: {Id: {from: No, width: 3}, Name: {from: Who, width: 4}}]
steps:
  - map: {Id: {from: Id, width: 3}, Name: {from: Name, width: 4}}
  - append: other
target: {format: fixed}
