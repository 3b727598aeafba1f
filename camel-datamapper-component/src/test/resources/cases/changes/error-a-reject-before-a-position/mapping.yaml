steps:
  - validate: Plan != 'BAD'
  - set: {N: $position}
  - {changes: Id, persist: carrier}
target: {format: csv}
