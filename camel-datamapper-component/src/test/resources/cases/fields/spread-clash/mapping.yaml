description: A spread name never overwrites another field.
steps:
  - map:
      Id: Id
      Address: {from: Address, spread: true}
