steps:
  - set: {Id: number(Id)}
  - {changes: Id, persist: carrier}
target: {format: csv}
