source: {records: R, sensitive: [Note.Name]}
steps:
  - validate: Id > 1
