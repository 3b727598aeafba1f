steps:
  - map:
      Id: {from: Id, type: integer}
      Note: Note
  - sort: Id desc
target: {format: csv}
