steps:
  - map: {Order: order_id, Day: date, Customer: upper(customer), Sku: sku, Total: line_total}
target: {format: csv, newline: lf}
