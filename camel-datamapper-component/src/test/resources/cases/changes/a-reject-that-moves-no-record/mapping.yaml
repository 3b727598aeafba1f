steps:
  - set: {N: $position}
  - validate: Plan != 'BAD'
  - set: {Line: $origin.line}
  - limit: 3
  - {changes: Id, persist: carrier}
target: {format: csv}
