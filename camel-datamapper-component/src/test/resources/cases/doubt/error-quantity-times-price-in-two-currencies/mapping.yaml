steps:
  - group:
      Total: sum(Qty * Price)
