source: {sensitive: [S]}
steps:
  - map: {S: S}
target: {format: xml, schema: once.xsd}
