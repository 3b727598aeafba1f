source: {format: csv}
steps:
  - sort: [CustomerName, OrderDate desc, OrderId]
target: {format: csv, newline: lf}
