steps:
  - validate: Plan != 'BAD'
  - group: {Id: Id, Plans: count()}
  - changes: Id
    persist: carrier
target: {format: csv}
