parameters:
  LastId: {default: 0, persist: orders}

steps:
  - filter: Id > $$LastId
  - update: SetMaxVariable($$LastId, Id)
  - group:
      Customer: Customer
      Total: sum(Amount)
