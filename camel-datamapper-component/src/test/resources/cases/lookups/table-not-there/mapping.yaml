description: A table that the message did not bring is no empty table.
lookups:
  sites: {from: $variables.sites, key: Id}
steps:
  - map:
      City: lookup('sites', Id).City
