# input: orders-csv
# memoryBudget: 4MB
source: {format: csv}
inputs:
  lines: {from: $body, format: csv}
steps:
  - join: lines
    by: OrderId
    many: true
  - map: {Order: OrderId, Sku: Sku, Items: sum(lines.Quantity)}
target: {format: csv}
