steps:
  - filter: Id > $headers.after
