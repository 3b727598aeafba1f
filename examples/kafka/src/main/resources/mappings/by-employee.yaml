description: >
  One record for each employee, with the pay lines from all departments.
  Whatever a worker groups must be in one message, so this is where it is brought together.

source:
  records: Departments

steps:
  - flatten: PayLines
    as: Pay
  - group:
      Employee: Pay.Employee
      Lines:
        rows:
          Department: Name
          PayDate: Pay.PayDate
          Ledger: Pay.Ledger
          Amount: Pay.Amount
