source: {format: csv}
inputs:
  reports: {from: $body, format: csv}
steps:
  - {join: reports, by: {Id: Boss}, many: true}
  - map: {Id: Id, Pay: sum(reports.Pay)}
target: {format: csv, newline: lf}
