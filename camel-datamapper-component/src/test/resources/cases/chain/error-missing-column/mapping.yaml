steps:
  - filter: Id > 0
