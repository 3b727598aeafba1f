source:
  namespaces: {p: 'urn:pay'}
steps:
  - set: {Doc: parse_xml(Payload)}
  - map:
      Id: Doc.@id
      Total: sum(Doc.p:Line.Amount)
target: {format: csv}
