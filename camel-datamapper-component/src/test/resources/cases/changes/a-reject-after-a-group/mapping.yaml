steps:
  - group: {Id: Id, Plans: count()}
  - validate: Plans = 1
  - changes: Id
    persist: carrier
target: {format: csv}
