steps:
  - map: {Id: Id, Note: Note}
target: {format: csv}
