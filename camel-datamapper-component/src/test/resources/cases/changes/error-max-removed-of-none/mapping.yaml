steps:
  - changes: Id
    persist: carrier
    maxRemoved: 0
target: {format: csv}
