steps:
  - sort: [Amount desc]
target: {format: csv}
