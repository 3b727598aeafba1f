parameters:
  Last: {default: 0, persist: carrier}
steps:
  - update: SetMaxVariable($$Last, Id)
  - changes: Id
    persist: carrier
target: {format: csv}
