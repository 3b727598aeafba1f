lookups:
  names: {from: $variables.names, key: Id}
parameters:
  Last: {default: 0, persist: orders}
steps:
  - filter: Id > $$Last
  - update: SetMaxVariable($$Last, Id)
  - map:
      Name: lookup('names', Id).Name
      File: $origin.file
headers:
  CamelFileName: {value: new.csv}
target: {format: csv}
