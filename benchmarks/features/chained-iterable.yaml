# input: orders-csv
# options: output=iterable
# then: shared/by-sku.yaml
source: {format: csv}
steps:
  - use: ../workloads/csv.yaml
