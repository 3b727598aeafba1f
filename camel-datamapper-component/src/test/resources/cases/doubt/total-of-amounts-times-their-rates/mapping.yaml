steps:
  - group:
      Total: sum(Qty * Price * FxRate)
target: {format: csv}
