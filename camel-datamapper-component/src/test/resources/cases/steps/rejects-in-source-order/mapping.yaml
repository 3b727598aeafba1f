description: Rejects come in the order of the source, and after flatten each is one element's record.
steps:
  - flatten: V
  - sort: Id desc
  - map:
      V: {from: V, type: integer}
