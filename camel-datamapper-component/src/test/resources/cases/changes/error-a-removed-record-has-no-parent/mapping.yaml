source: {records: Firms.Staff}
steps:
  - changes: Id
    persist: carrier
  - set: {Firm: $parent.Name}
target: {format: csv}
