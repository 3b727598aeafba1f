steps:
  - sort: [Country]
target: {format: csv}
