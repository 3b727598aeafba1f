# input: orders-csv
source: {format: csv}
steps:
  - window:
      Line: running(count())
      Spent: running(sum(Quantity * UnitPrice))
      Before: previous(OrderId)
    by: CustomerId
target: {format: csv}
