source: {format: csv}
steps:
  - group: {Account: Account, Total: sum(Amount), Lines: count()}
  - sort: [Total desc]
target: {format: csv, newline: lf}
