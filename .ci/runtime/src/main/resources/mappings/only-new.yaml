parameters:
  Last: {default: 0, persist: orders}
steps:
  - filter: Id > $$Last
  - update: SetMaxVariable($$Last, Id)
