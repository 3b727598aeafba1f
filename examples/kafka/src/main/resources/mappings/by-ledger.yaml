description: One employee's pay by ledger code.

source:
  format: json

parameters:
  LatestPayDate: {type: date, default: 2000-01-01, persist: pay}

steps:
  - flatten: Lines
    as: Line
  - update: SetMaxVariable($$LatestPayDate, Line.PayDate)
  - group:
      Employee: Employee
      Ledger: Line.Ledger
      Amount: {from: sum(Line.Amount), scale: 2}
