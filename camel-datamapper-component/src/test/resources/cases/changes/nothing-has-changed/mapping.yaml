steps:
  - map: {Id: Id, Plan: Plan}
  - changes: Id
    persist: carrier
target: {format: csv}
