source:
  format: csv
  ragged: true
  comment: "#"
  layouts:
    Line: {startsWith: L, columns: [Kind, Sku, Note]}
  records: Line
target: {format: csv}
