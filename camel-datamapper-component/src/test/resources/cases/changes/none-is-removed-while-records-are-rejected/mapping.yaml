steps:
  - validate: Plan != 'BAD'
  - changes: Id
    persist: carrier
target: {format: csv}
