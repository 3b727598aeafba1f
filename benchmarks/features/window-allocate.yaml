# input: orders-csv
source: {format: csv}
steps:
  - window:
      Freight: allocate(25, Quantity, 2)
    by: OrderId
target: {format: csv}
