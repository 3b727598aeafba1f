steps:
  - changes: Id
    persist: carrier
  - validate: Plan != 'BAD'
target: {format: csv}
