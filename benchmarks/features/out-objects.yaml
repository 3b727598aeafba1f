# input: orders-csv
# options: output=objects
source: {format: csv}
steps:
  - use: ../workloads/csv.yaml
