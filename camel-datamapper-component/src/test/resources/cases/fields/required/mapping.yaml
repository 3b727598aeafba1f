description: An empty value in a required field is a record error.
steps:
  - map:
      Id: {from: Id, required: true}
