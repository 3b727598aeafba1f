description: A table comes as objects in a variable, or as text in a header.
lookups:
  objects: {from: $variables.sites, key: Id}
  text: {from: $headers.rates, key: Id, format: csv}
steps:
  - map:
      City: lookup('objects', Id).City
      Rate: lookup('text', Id).Rate
