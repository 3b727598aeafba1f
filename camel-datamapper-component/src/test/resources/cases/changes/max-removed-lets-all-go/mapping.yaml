source: {format: csv}
steps:
  - changes: Id
    persist: carrier
    maxRemoved: 100%
target: {format: csv}
