description: A SetVariable that reads no record runs on a day without records.
parameters:
  Page: {default: 1, persist: feed}
steps:
  - update: SetVariable($$Page, $$Page + 1)
