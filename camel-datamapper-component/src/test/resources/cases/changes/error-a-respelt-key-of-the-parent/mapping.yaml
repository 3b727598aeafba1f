source: {records: Staff.Plans}
steps:
  - {changes: [$parent.Id, Plan], persist: carrier}
target: {format: csv}
