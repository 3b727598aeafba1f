source: {format: csv}
inputs:
  staff: {from: $body, format: csv}
steps:
  - {join: staff, by: {Boss: Id}}
  - map: {Id: Id, Pay: staff.Pay}
target: {format: csv, newline: lf}
