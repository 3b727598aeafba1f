steps:
  - validate: Plan != 'BAD'
  - {changes: $position, persist: carrier}
target: {format: csv}
