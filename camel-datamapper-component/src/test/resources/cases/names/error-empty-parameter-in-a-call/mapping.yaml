parameters:
  Since: {default: null}
steps:
  - filter: date($$Since) <= Day
