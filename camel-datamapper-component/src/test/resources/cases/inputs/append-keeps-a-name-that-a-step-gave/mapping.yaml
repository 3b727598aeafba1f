inputs:
  late:
    resource: late.csv
    steps:
      - set: {pay: pay * 2}
steps:
  - append: late
target: {format: csv}
