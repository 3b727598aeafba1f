steps:
  - map: {Id: Id, Name: Name}
