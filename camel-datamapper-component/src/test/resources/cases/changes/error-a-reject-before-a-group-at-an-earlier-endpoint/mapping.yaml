steps:
  - validate: Plan != 'BAD'
  - group: {Id: Id, Plans: count()}
