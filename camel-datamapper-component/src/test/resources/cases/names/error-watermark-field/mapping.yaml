parameters:
  Last: {default: 0, persist: orders}
steps:
  - update: SetMaxVariable($$Last, Id)
