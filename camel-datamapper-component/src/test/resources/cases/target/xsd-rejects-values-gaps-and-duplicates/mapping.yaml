steps:
  - map: {'@id': Id, Amount: Amount}
target: {format: xml, root: Pay, records: Row, header: {Count: count()}, omitEmpty: true, schema: pay.xsd}
