steps:
  - group:
      sku: sku
      total: sum(line_total)
