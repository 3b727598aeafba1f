# input: orders-csv
source: {format: csv}
target:
  format: csv
  split: {maxRecords: 5000}
