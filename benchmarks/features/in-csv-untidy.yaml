# input: untidy-csv
source: {format: csv, skipLast: 1}
steps:
  - use: ../workloads/csv.yaml
  - set:
      date: {from: date, type: date}
