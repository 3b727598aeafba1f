# input: orders-csv
source: {format: csv}
steps:
  - map:
      Order: OrderId
      Net:
        script: record.Quantity * record.UnitPrice * (1 - record.Discount)
