source:
  format: fixed
  columns:
    OrderId: 8
    OrderDate: 10
    CustomerId: 6
    CustomerName: 24
    Country: 2
    Sku: 8
    Description: 24
    Quantity: 3
    UnitPrice: 8
    Discount: 5
steps:
  - use: ../workloads/csv.yaml
target: {format: csv, newline: lf}
