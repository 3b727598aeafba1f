steps:
  - sort: [Rate desc]
  - map: {Id: Id}
target: {format: csv}
