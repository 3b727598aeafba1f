source: {records: Sale}
steps:
  - map: {Id: Id, Note: Note}
target: {format: csv}
