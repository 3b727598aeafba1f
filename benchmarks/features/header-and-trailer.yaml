# input: orders-csv
source: {format: csv}
steps:
  - use: ../workloads/csv.yaml
target:
  format: csv
  header:
    Count: count()
  trailer:
    Total: sum(line_total)
