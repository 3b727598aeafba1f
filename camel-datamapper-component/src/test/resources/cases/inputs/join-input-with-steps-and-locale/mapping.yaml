inputs:
  pay:
    resource: other.csv
    locale: de-DE
    steps:
      - filter: Status = 'Open'
      - group: {Id: Id, Total: sum(Amount)}
steps:
  - {join: pay, by: Id}
  - map: {Id: Id, Total: pay.Total + Bonus}
target: {format: csv}
