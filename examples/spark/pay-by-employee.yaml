description: Each employee's pay, the highest first
source:
  format: csv
steps:
  - group:
      Employee: Employee
      Pay: sum(Amount)
      Lines: count()
  - sort: [Pay desc]
target:
  format: csv
