# input: orders-csv
# options: rejectTo=direct:rejects
source: {format: csv}
steps:
  - validate: Quantity < 20
    message: '{{record.Quantity}} is too many'
  - use: ../workloads/csv.yaml
