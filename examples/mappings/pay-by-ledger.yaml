description: Hours and pay by employee and ledger code.

steps:
  - group:
      Employee: XRefCode
      Name: LastName || ', ' || FirstName
      Ledger: Pay.LedgerCode
      Hours: {from: sum(Pay.Hours), scale: 1}
      Amount: {from: sum(Pay.Amount), scale: 2}

target:
  format: csv
