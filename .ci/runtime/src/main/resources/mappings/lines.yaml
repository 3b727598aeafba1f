source: {records: Line, locale: de-DE}
lookups:
  names: {resource: names.csv, key: Sku}
steps:
  - map:
      Name: lookup('names', Sku).Name
      Amount: {from: Amount, type: decimal}
target: {format: csv}
