# input: orders-csv
# then: shared/by-sku.yaml
source: {format: csv}
steps:
  - use: ../workloads/csv.yaml
