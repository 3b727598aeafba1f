# input: orders-xlsx
source: {format: xlsx}
steps:
  - use: ../workloads/csv.yaml
