steps:
  - validate: Plan != 'BAD'
  - distinct: Id
  - changes: Id
    persist: carrier
target: {format: csv}
