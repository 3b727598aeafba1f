# input: orders-csv
source: {format: csv}
steps:
  - map:
      Order: {from: OrderId, width: 8}
      Customer: {from: CustomerName, width: 24}
      Sku: {from: Sku, width: 8}
      Quantity: {from: Quantity, width: 3, pad: '0'}
      Total: {from: Quantity * UnitPrice, width: 10}
target: {format: fixed}
