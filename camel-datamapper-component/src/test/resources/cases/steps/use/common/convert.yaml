parameters:
  Rate: 2
define:
  scaled(x): x * $$Rate
lookups:
  names: {resource: names.csv, key: Id}
steps:
  - map:
      Name: lookup('names', Id).Name
      Value: scaled(V)
