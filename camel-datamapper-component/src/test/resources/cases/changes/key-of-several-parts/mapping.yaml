steps:
  - changes: [Id, Plan]
    persist: carrier
target: {format: csv}
