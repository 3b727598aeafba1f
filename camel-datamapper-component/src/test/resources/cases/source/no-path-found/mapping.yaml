description: A first map none of whose paths any record has was written for another feed.
steps:
  - map:
      Id: EmployeId
      Kind: {from: Kind, default: x}
