source: {format: csv}
steps:
  - window:
      Line: running(count())
      Total: running(sum(Amount))
      Postings: count()
    by: Account
  - filter: Line = Postings
  - map: {Account: Account, Postings: Postings, Total: Total}
  - sort: Account
target: {format: csv, newline: lf}
