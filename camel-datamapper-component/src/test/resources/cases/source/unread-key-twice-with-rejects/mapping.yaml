description: Rejects show a record whole, but that does not make its other keys read.
steps:
  - map:
      Id: {from: Id, type: integer}
