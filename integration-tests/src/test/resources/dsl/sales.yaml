parameters:
  Region: EU
steps:
  - map:
      Id: {from: Id, type: integer}
      Region: $$Region
