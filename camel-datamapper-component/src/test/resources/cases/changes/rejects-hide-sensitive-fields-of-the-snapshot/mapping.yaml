source: {sensitive: [Ssn]}
steps:
  - changes: Id
    persist: carrier
    previous: Was
  - validate: Change = 'added'
  - map: {Id: Id}
target: {format: csv}
