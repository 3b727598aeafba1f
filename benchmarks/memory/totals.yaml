source: {format: csv}
steps:
  - group:
      Account: Account
      Postings: count()
      Total: sum(Amount)
  - sort: Account
target: {format: csv, newline: lf}
