inputs:
  monday:
    resource: monday.csv
    steps:
      - set: {Day: {from: Day, type: date}}
steps:
  - {changes: Day, since: monday, maxRemoved: 100%}
