steps:
  - changes: Id
    persist: carrier
    as: Action
target: {format: csv}
