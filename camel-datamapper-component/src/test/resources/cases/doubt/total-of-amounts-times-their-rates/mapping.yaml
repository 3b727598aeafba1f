steps:
  - group:
      Total: sum(Qty * Price * Rate)
target: {format: csv}
