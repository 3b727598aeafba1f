parameters:
  Since: {default: null}
steps:
  - filter: $$Since is null or Day > $$Since
