description: The first run has no watermark yet.
parameters:
  Since: {type: date, default: '', persist: orders}
  Region: {default: null}
steps:
  - filter: $$Since is null or Day > $$Since
  - update: SetMaxVariable($$Since, Day)
  - set:
      Region: $$Region
