source:
  checks: sum(Debit) = sum(Credit)
