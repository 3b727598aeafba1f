steps:
  - map: {Id: Id, File: $origin.file, Line: $origin.line, Number: $position}
target: {format: csv}
