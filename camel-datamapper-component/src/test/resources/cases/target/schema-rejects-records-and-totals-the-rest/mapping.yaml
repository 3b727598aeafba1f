steps:
  - sort: Name
  - map: {Id: Id, Name: Name}
target: {records: rows, header: {count: count()}, schema: out.schema.json}
