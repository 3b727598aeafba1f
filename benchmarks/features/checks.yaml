# input: orders-csv
source:
  format: csv
  checks:
    - sum(Quantity * UnitPrice) > sum(Discount)
    - count() = count(Sku)
steps:
  - use: ../workloads/csv.yaml
