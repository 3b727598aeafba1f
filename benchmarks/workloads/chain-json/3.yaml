steps:
  - group: {employee: employee, ledger: ledger, amount: sum(amount), hours: sum(hours)}
