description: The active employees, with the names of their sites.

source:
  schema: schemas/employees.schema.json
  validate: true

parameters:
  Listed: {default: 0, persist: roster}

lookups:
  sites: {resource: ../tables/sites.csv, key: Code}

steps:
  - use: common/only-active.yaml
  - update: SetCountVariable($$Listed)
  - map:
      Id: id
      Name: {template: '{{upper record.lastName}}, {{record.firstName}}'}
      Site: lookup('sites', site).Name
      Initials: {script: 'record.firstName[0] + record.lastName[0]'}
