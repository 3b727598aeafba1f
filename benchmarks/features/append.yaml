# input: orders-csv
source: {format: csv}
inputs:
  again: {from: $body, format: csv}
steps:
  - append: again
  - map: {Order: OrderId, Sku: Sku, Quantity: Quantity}
target: {format: csv}
