# input: orders-csv
# options: output=iterable
source: {format: csv}
steps:
  - use: ../workloads/csv.yaml
