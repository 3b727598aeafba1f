steps:
  - changes: Id
    persist: carrier
    previous: Was
  - set: {plan: lower(Plan), Extra.Old: Was.Plan}
  - drop: [Seen, Was.Seen]
  - window: {Line: running(count())}
  - sort: Id
target: {format: csv}
