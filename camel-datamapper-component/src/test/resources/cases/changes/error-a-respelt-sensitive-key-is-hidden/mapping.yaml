source: {sensitive: [Id]}
steps:
  - {changes: Id, persist: carrier}
target: {format: csv}
