description: Formatted text is text in keys and joins, and a number in totals and order.
steps:
  - map:
      Amount: {from: Amount, format: '#,##0.0'}
  - sort: Amount desc
  - group:
      All: join(Amount, '|')
      Sum: sum(Amount)
