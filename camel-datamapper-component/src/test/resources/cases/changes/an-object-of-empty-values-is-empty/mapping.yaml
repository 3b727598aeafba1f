steps:
  - {changes: Id, persist: carrier}
