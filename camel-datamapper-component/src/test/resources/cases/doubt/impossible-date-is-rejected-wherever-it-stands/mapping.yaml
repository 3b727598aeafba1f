steps:
  - sort: Changed
target: {format: csv}
