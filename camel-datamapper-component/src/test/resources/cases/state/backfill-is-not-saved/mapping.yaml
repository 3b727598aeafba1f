description: A value that the message passes is for that run only.
parameters:
  LastId: {default: 0, persist: feed}
steps:
  - filter: Id > $$LastId
  - update: SetMaxVariable($$LastId, Id)
