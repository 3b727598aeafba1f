# input: orders-csv
source: {format: csv}
steps:
  - map:
      Ordered: {from: OrderDate, type: date, format: d MMM yyyy}
      Due: add_to_date(OrderDate, 'day', 30)
      Month: to_char(to_date(OrderDate, 'YYYY-MM-DD'), 'MON YYYY')
      Total: {from: Quantity * UnitPrice, format: '#,##0.00'}
