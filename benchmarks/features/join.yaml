# input: orders-csv
source: {format: csv}
inputs:
  customers:
    from: $body
    format: csv
    steps:
      - group: {CustomerId: CustomerId, Lines: count()}
steps:
  - join: customers
    by: CustomerId
  - map: {Order: OrderId, Sku: Sku, Lines: customers.Lines}
target: {format: csv}
