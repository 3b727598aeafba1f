# input: orders-csv
source: {format: csv}
steps:
  - distinct: [OrderId]
    keep: last
target: {format: csv}
