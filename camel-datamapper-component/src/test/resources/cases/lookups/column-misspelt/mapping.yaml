description: A column that a lookup file lacks is found on loading.
lookups:
  sites: {resource: sites.csv, key: Id}
steps:
  - map:
      City: lookup('sites', Id).Ctiy
