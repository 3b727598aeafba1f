steps:
  - changes: Id
    persist: carrier
    previous: Was
    ignore: [Seen]
  - map: {Id: Id, Plan: Plan, From: Was.Plan, Change: Change}
target: {format: csv}
