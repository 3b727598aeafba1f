steps:
  - validate: Plan != 'BAD'
  - window: {Line: running(count())}
  - changes: Id
    persist: carrier
target: {format: csv}
