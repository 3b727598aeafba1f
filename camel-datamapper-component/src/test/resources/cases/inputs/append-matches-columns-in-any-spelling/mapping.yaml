inputs:
  late:
    resource: late.csv
steps:
  - append: late
target: {format: csv}
