description: A date written as eight digits takes its place among the other dates.
steps:
  - sort: Day
target: {format: csv}
