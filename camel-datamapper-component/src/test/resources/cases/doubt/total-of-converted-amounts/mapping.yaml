steps:
  - group:
      Euros: sum(Amount * decode(currency(Amount), 'CHF', 2, 1))
target: {format: csv}
