# input: orders-csv
source: {format: csv}
steps:
  - use: ../workloads/csv.yaml
target: {format: xml}
