# input: orders-csv
source: {format: csv}
steps:
  - group:
      Country: Country
      Total: sum(Quantity * UnitPrice)
      Days:
        group:
          Day: OrderDate
          Customers: count(distinct CustomerId)
          Orders:
            group:
              Order: OrderId
              Items: sum(Quantity)
