source: {records: rows}
target:
  format: csv
  split: {maxRecords: 1}
  header: {Batch: $document.batch}
