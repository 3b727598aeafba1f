inputs:
  pay: {resource: other.csv, locale: de-DE}
steps:
  - {join: pay, by: Id}
  - map: {Total: pay.Amount + Bonus}
target: {format: csv}
