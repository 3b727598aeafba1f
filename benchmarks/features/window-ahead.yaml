# input: orders-csv
source: {format: csv}
steps:
  - window:
      Share: {from: Quantity / sum(Quantity), scale: 4}
      After: next(OrderId)
    by: CustomerId
target: {format: csv}
