steps:
  - changes: Id
    persist: carrier
  - group: {Change: Change, N: count()}
target: {format: csv}
