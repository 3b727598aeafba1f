description: An object's fields stand in place of the field, and later steps can read them.
steps:
  - map:
      Id: Id
      Address: {from: Address, spread: true}
      Last: {value: 1}
  - filter: City != 'Bern'
