steps:
  - sort: Id desc
  - sort: Day
target: {format: csv}
