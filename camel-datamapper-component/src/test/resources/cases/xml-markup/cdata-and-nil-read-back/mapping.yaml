steps:
  - map:
      Note: {from: Note, cdata: true}
      End: {from: End, nil: true}
target: {format: xml, declaration: false}
