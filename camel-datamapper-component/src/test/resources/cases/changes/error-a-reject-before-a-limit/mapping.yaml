steps:
  - validate: Plan != 'BAD'
  - limit: 2
  - {changes: Id, persist: carrier}
target: {format: csv}
